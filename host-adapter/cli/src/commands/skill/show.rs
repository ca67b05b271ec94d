//! `teamcell skill list` and `show`

use std::io::{self, IsTerminal};

use anyhow::Result;
use serde_json::json;
use teamcell_contract::{ListedSkill, SkillDetail, SkillFile, SkillListing, spelling};
use teamcell_host::{Skills, decode};

use crate::{app::App, exit::invalid, output};

const DESCRIPTION_COLUMNS: usize = 72;

#[derive(clap::Args)]
pub struct Show {
    /// The skill's name
    skill: String,
    /// Print this file of the skill, such as SKILL.md
    file: Option<String>,
}

pub fn list(app: &App, skills: &mut Skills) -> Result<()> {
    let found = skills.found()?;
    let listing: SkillListing = decode(&skills.call(|guest, cx| guest.call_list(cx, &found))?)?;
    for diagnostic in listing.diagnostics.iter().filter(|diagnostic| diagnostic.id.is_some()) {
        output::warn(&format!("this team's roles are not counted: {}", diagnostic.message));
    }
    let row = |skill: &ListedSkill| {
        let missing =
            needs(skill).filter(|[.., status]| *status == "missing").map(|[name, ..]| format!("[needs {name}] "));
        let about = output::cut(&(missing.collect::<String>() + &skill.description), DESCRIPTION_COLUMNS);
        [skill.name.to_string(), origin(skill), skill.assignments.len().to_string(), about]
    };
    app.print(&listing, || output::table(["NAME", "ORIGIN", "ROLES", "DESCRIPTION"], listing.skills.iter().map(row)))
}

pub fn detail(skills: &mut Skills, name: &str) -> Result<SkillDetail> {
    let found = skills.found()?;
    Ok(decode(&skills.call(|guest, cx| guest.call_show(cx, name, &found))?)?)
}

pub fn show(app: &App, skills: &mut Skills, Show { skill, file }: &Show) -> Result<()> {
    if let Some(file) = file {
        return print_file(app, file, skills.call(|guest, cx| guest.call_read_file(cx, skill, file))?);
    }
    let shown = detail(skills, skill)?;
    let SkillDetail { listed: skill, links, files, damage, .. } = &shown;
    output::warn_of(damage.as_ref().map(|damage| &damage.message));
    let file = |file: &SkillFile| {
        [file.path.clone(), file.size.to_string(), if file.executable { "executable" } else { "" }.into()]
    };
    let sections = [
        format!("{} ({})\n{}\nDigest: {}", skill.name, origin(skill), skill.description, skill.digest),
        output::table(["FILE", "BYTES", ""], files.iter().map(file)),
        dependencies(skill),
        output::table(["LINKS INTO", "FROM"], links.iter().map(|(to, file)| [to.to_string(), file.clone()])),
        output::table(["TEAM", "ROLE"], skill.assignments.iter().map(|held| [held.team.clone(), held.role.clone()])),
    ];
    // A table without rows is only its header.
    app.print(&shown, || sections.into_iter().filter(|section| section.contains('\n')).collect::<Vec<_>>().join("\n\n"))
}

pub fn dependencies(skill: &ListedSkill) -> String {
    output::table(["NEEDS", "KIND", "STATUS"], needs(skill).map(|row| row.map(String::from)))
}

/// Each by its name, its kind and its status.
fn needs(ListedSkill { dependencies, missing, .. }: &ListedSkill) -> impl Iterator<Item = [&str; 3]> {
    let status = |is_missing| if is_missing { "missing" } else { "found" };
    let programs =
        dependencies.executables.iter().map(move |it| [it, "program", status(missing.executables.contains(it))]);
    let skills = dependencies
        .other_skills
        .iter()
        .map(move |it| [it.as_str(), "skill", status(missing.other_skills.contains(it))]);
    let servers = dependencies
        .mcp_servers
        .iter()
        .map(|it| [it.server_name.as_str(), "MCP server", if it.required { "unverified" } else { "optional" }]);
    programs.chain(skills).chain(servers)
}

fn origin(skill: &ListedSkill) -> String {
    spelling(&skill.origin) + if skill.update_available { ", update available" } else { "" }
}

/// Redirected, the bytes pass unchanged, so that a file can be taken out and put back.
fn print_file(app: &App, path: &str, bytes: Vec<u8>) -> Result<()> {
    if !app.json && !io::stdout().is_terminal() {
        return Ok(output::print_bytes(&bytes)?);
    }
    let binary = |_| invalid("not-utf8", format!("{path} is not text; redirect the output to a file, without --json"));
    let content = String::from_utf8(bytes).map_err(binary)?;
    app.print(&json!({ "path": path, "content": content }), || content.clone())
}
