//! `teamcell skill deps`, `assign`, `unassign` and `remove`

use anyhow::Result;
use serde_json::json;
use teamcell_contract::{Assigned, ListedSkill, Removal, SkillDetail};
use teamcell_host::{Skills, decode};

use super::{
    WithError,
    show::{dependencies, detail},
};
use crate::{app::App, exit::Exit, output};

#[derive(clap::Args)]
pub struct Deps {
    /// The skill's name
    skill: String,
    /// Needs this program on PATH. With --skill and --mcp, it replaces all dependencies
    #[arg(long = "executable", value_name = "NAME", value_delimiter = ',')]
    executables: Vec<String>,
    /// Needs this other skill
    #[arg(long = "skill", value_name = "NAME", value_delimiter = ',')]
    other_skills: Vec<String>,
    /// Needs this MCP server, which is only reported
    #[arg(long = "mcp", value_name = "NAME", value_delimiter = ',')]
    servers: Vec<String>,
    /// Needs nothing
    #[arg(long, conflicts_with_all = ["executables", "other_skills", "servers"])]
    none: bool,
    /// Needs what its SKILL.md declares
    #[arg(long, conflicts_with_all = ["executables", "other_skills", "servers", "none"])]
    reset: bool,
}

#[derive(clap::Args)]
pub struct RoleSkill {
    /// The skill's name
    skill: String,
    /// The team's id
    team: String,
    /// A member's name, or `captain`
    role: String,
}

#[derive(clap::Args)]
pub struct Remove {
    /// The skill's name
    skill: String,
    /// Only report what holds it
    #[arg(long)]
    dry_run: bool,
}

pub fn deps(app: &App, skills: &mut Skills, args: &Deps) -> Result<()> {
    let Deps { skill, executables, other_skills, servers, none, reset } = args;
    if *none || *reset || [executables, other_skills, servers].iter().any(|names| !names.is_empty()) {
        let set = json!({ "executables": executables, "otherSkills": other_skills, "mcpServers": servers }).to_string();
        let _lock = app.home().lock()?;
        skills.call(|guest, cx| guest.call_set_dependencies(cx, skill, (!reset).then_some(&set)))?;
    }
    let SkillDetail { listed, dependencies_set, .. } = detail(skills, skill)?;
    let table = Some(dependencies(&listed)).filter(|table| table.contains('\n'));
    let ListedSkill { name, dependencies, missing, unverified, .. } = listed;
    let result = json!({
        "name": name, "dependencies": dependencies, "dependenciesSet": dependencies_set, "missing": missing,
        "unverified": unverified,
    });
    app.print(&result, || table.unwrap_or_else(|| format!("{skill} needs nothing")))
}

pub fn assign(app: &App, skills: &mut Skills, RoleSkill { skill, team, role }: &RoleSkill) -> Result<()> {
    let lock = app.home().lock()?;
    let found = skills.found()?;
    let answer = skills.call(|guest, cx| guest.call_assign(cx, skill, team, role, &found))?;
    drop(lock);
    print_assigned(app, &answer, "now has", "already has")
}

pub fn unassign(app: &App, skills: &mut Skills, RoleSkill { skill, team, role }: &RoleSkill) -> Result<()> {
    let lock = app.home().lock()?;
    let answer = skills.call(|guest, cx| guest.call_unassign(cx, skill, team, role))?;
    drop(lock);
    print_assigned(app, &answer, "no longer has", "did not have")
}

fn print_assigned(app: &App, answer: &str, changed: &str, unchanged: &str) -> Result<()> {
    let answer: Assigned = decode(answer)?;
    output::warn_of(&answer.warnings);
    for server in &answer.unverified {
        output::warn(&format!("the MCP server {server} is unverified: teamcell neither starts nor checks it"));
    }
    let verb = if answer.changed { changed } else { unchanged };
    let Assigned { skill, team, role, .. } = &answer;
    app.print(&answer, || format!("{role} of {team} {verb} {skill}"))
}

pub fn remove(app: &App, skills: &mut Skills, Remove { skill, dry_run }: &Remove) -> Result<Exit> {
    let lock = app.home().lock()?;
    let runs = skills.runs(&lock)?.to_string();
    let answer = skills.call(|guest, cx| match dry_run {
        true => guest.call_blockers(cx, skill, &runs),
        false => guest.call_remove(cx, skill, &runs),
    })?;
    drop(lock);
    let removal: Removal = decode(&answer)?;
    let holders = removal.blockers.iter().map(|it| format!("\n  {}", output::one_line(&it.message)));
    let holders: String = holders.collect();
    if holders.is_empty() {
        output::warn_of(&removal.warnings);
        app.print(&removal, || format!("{} {skill}", if *dry_run { "Nothing holds" } else { "Removed" }))?;
        return Ok(Exit::Done);
    }
    let message = format!("{skill} cannot be removed, since it is held by:{holders}");
    output::progress(&format!("error: {message}"));
    output::warn_of(&removal.warnings);
    if app.json {
        let error = Some(json!({ "code": "skill-in-use", "message": message }));
        output::print_json(&WithError { report: removal, error })?;
    }
    Ok(Exit::Failed)
}
