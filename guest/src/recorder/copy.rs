//! Makes a copy to work in: the recorded files, and the ignored ones that a project needs in order to run.

use teamcell_contract::{Delta, Found, Operation};

use super::{
    diff::{self, Form},
    git::{self, Git, Result, names},
    merge,
    scan::Site,
};

/// Ignored folders that a build writes. A link would be read-only, so a copy makes its own.
const OUTPUTS: &str = "target build dist out obj _build coverage htmlcov log logs tmp .cache .gradle .next .nuxt .turbo \
    .tox .nox .hypothesis __pycache__ .pytest_cache .mypy_cache .ruff_cache";

pub async fn make(git: &Git, from: &Site, copy: String, steps: &[Delta]) -> Result<Found> {
    let base = from.tree.clone().unwrap_or_default();
    let files = git.entries(&base).await?;
    let merged = merge::onto(git, &files, &[], steps).await?;
    let tree = merged.tree(git, &base).await?;
    let lost: Vec<Delta> = steps.iter().filter(|step| merged.conflicts.contains(&step.path)).cloned().collect();
    let diff = if lost.is_empty() { Vec::new() } else { diff::of(git, &lost, Form::Preview).await? };

    let folder = git.host.ask(Operation::Make { copy: copy.clone() }, []).await?;
    git.on(&Some(copy.clone()), "check-out", &[&tree], &[]).await?;

    let mut links: Vec<String> = Vec::new();
    for path in names(&git.call("ignored", &[], from.rules.clone().unwrap_or_default().as_bytes()).await?) {
        let is_output =
            path.split('/').rev().skip(1).any(|name| OUTPUTS.split_whitespace().any(|output| output == name));
        let is_linked = links.last().is_some_and(|link| path.starts_with(&format!("{link}/")));
        let name = path.trim_end_matches('/');
        // What cannot be lent, such as a socket, or what the copy has already, is passed over.
        if !is_output
            && !is_linked
            && git.host.ask(Operation::Lend { copy: copy.clone() }, git::bytes(name)).await.is_ok()
        {
            links.extend(path.ends_with('/').then(|| name.to_owned()));
        }
    }
    let [folder, diff] = [folder, diff].map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Found {
        tree: Some(tree),
        written: merged.writes,
        conflicts: merged.conflicts,
        diff,
        folder,
        links,
        ..Found::default()
    })
}
