//! `teamcell team new` and `edit`

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use teamcell_contract::{Preset, Role, SaveTeam, Team, TeamText};
use teamcell_host::{decode, encode};
use teamcell_runtime::read_text;

use super::{ask, change};
use crate::{app::App, editor, output};

#[derive(clap::Args)]
pub struct New {
    /// The team's name
    name: String,
    /// Without it, one made from the name
    #[arg(long)]
    id: Option<String>,
    /// What the team is for
    #[arg(long)]
    description: Option<String>,
    /// Add a captain of this name
    #[arg(long, value_name = "NAME")]
    captain: Option<String>,
    /// Add a member of this name. Repeat it for more
    #[arg(long = "member", value_name = "NAME", default_value = "assistant")]
    members: Vec<String>,
    /// Put the team in this category
    #[arg(long)]
    category: Option<String>,
}

#[derive(clap::Args)]
pub struct Edit {
    /// The team's id
    id: String,
    /// Set the team's name
    #[arg(long)]
    name: Option<String>,
    /// Set what the team is for
    #[arg(long)]
    description: Option<String>,
    /// Replace the team's file with this one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["name", "description"])]
    from: Option<PathBuf>,
    /// Refuse unless the team is still at this revision, as `show --json` gave it
    #[arg(long)]
    revision: Option<u64>,
}

pub fn new(app: &App, args: &New) -> Result<()> {
    let role =
        |name: &String| Role { name: name.clone(), prompt: format!("You are the team's {name}.\n"), ..Role::default() };
    let team = Team {
        version: Some(1),
        name: args.name.clone(),
        description: args.description.clone().unwrap_or_default(),
        captain: args.captain.as_ref().map(role),
        members: args.members.iter().map(role).collect(),
        ..Team::default()
    };
    let request = SaveTeam { team, id: args.id.clone(), category: Some(args.category.clone()), ..SaveTeam::default() };
    print_saved(app, "Created", &change(app, |teams, cx| teams.call_save(cx, &encode(&request)))?)
}

pub fn edit(app: &App, args: &Edit) -> Result<()> {
    if args.name.is_some() || args.description.is_some() {
        return print_saved(app, "Saved", &set_fields(app, args)?);
    }
    let stored: TeamText = ask(app, |teams, cx| teams.call_read_text(cx, &args.id))?;
    let save = |file: &Path| {
        let (text, revision) = (read_text(file)?, args.revision.unwrap_or(stored.revision));
        change(app, |teams, cx| teams.call_save_text(cx, &args.id, revision, &file.to_string_lossy(), &text))
    };
    if let Some(file) = &args.from {
        return print_saved(app, "Saved", &save(file)?);
    }
    // The editor gets a copy, so that no run reads a half-made team and the lock is not held while a person types.
    let mut draft = tempfile::Builder::new().prefix("team-").suffix(".yaml").tempfile()?.into_temp_path();
    fs::write(&draft, &stored.text)?;
    let saved = editor::open(&draft, "give --name, --description or --from").and_then(|()| save(&draft));
    if saved.is_err() && fs::read(&draft).is_ok_and(|typed| typed != stored.text.as_bytes()) {
        draft.disable_cleanup(true);
        output::warn(&format!(
            "your text is kept; to save it: teamcell team edit {} --from {}",
            args.id,
            draft.display()
        ));
    }
    print_saved(app, "Saved", &saved?)
}

fn set_fields(app: &App, args: &Edit) -> Result<String> {
    let mut store = app.store()?;
    let _lock = app.home().lock()?;
    let Preset { team, id, revision, .. } = decode(&store.presets(|teams, cx| teams.call_load(cx, &args.id))?)?;
    let (name, description) =
        (args.name.clone().unwrap_or(team.name), args.description.clone().unwrap_or(team.description));
    let (team, revision) = (Team { name, description, ..team }, args.revision.or(Some(revision)));
    let request = SaveTeam { team, id: Some(id), revision, ..SaveTeam::default() };
    Ok(store.presets(|teams, cx| teams.call_save(cx, &encode(&request)))?)
}

pub fn print_saved(app: &App, verb: &str, preset: &str) -> Result<()> {
    let preset: Preset = decode(preset)?;
    app.print(&preset, || match &preset.file {
        Some(file) => format!("{verb} {} in {}", preset.id, app.home().path().join(file).display()),
        None => "Nothing changed".into(),
    })
}
