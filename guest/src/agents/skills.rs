//! The tools that manage the skill library. A refusal is a result with `ok: false`, and no error.

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{Answer, Assigned, CAPTAIN, Dependencies, ListedSkill, SkillHolder, spelling};

use super::{Call, Description, Tool, answer::Answers, parse, presets::MAX_LISTED, text};
use crate::{
    problem::{Problem, Result, from_json},
    store::{
        preset::{self, StoredTeam},
        skill::{self, DependencyChecks},
    },
};

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "list_team_skills",
        needs: None,
        describe: |_| {
            let about = "Lists the private library's skills, what each needs and who holds it, and the teams' roles.";
            Description::new(about, json!({}), &[])
        },
        call: list,
    },
    Tool {
        name: "assign_team_skill",
        needs: None,
        describe: |_| about_a_role("Gives a skill to one role of a team. No other role can see it."),
        call: assign,
    },
    Tool {
        name: "unassign_team_skill",
        needs: None,
        describe: |_| about_a_role("Takes a skill from one role of a team. It stays in the library."),
        call: unassign,
    },
    Tool {
        name: "remove_team_skill",
        needs: None,
        describe: |_| {
            let about = "Deletes a skill from the library for good, unless a role, a run or another skill holds it.";
            Description::new(about, json!({ "skill_id": skill_id() }), &["skill_id"])
        },
        call: remove,
    },
    Tool {
        name: "set_team_skill_dependencies",
        needs: None,
        describe: |_| {
            let shape = r#"JSON text: {"executables": ["git"], "otherSkills": [], "mcpServers": [{"serverName": "x", "required": true}]}"#;
            let about = "Replaces what a skill needs. One that lacks a program or another skill cannot be assigned.";
            let properties = json!({ "skill_id": skill_id(), "dependencies_json": text(shape) });
            Description::new(about, properties, &["skill_id", "dependencies_json"])
        },
        call: set_dependencies,
    },
];

fn skill_id() -> Value {
    text("A skill's `skillId` or `assetId`, from list_team_skills.")
}

fn about_a_role(about: &str) -> Description {
    let role = text("One of the team's `roles`, from list_team_skills.");
    let properties = json!({ "team_id": text("The team's id."), "role_id": role, "skill_id": skill_id() });
    Description::new(about, properties, &["team_id", "role_id", "skill_id"])
}

#[derive(Deserialize)]
struct Binding {
    team_id: String,
    role_id: String,
    skill_id: String,
}

fn outcome(done: Result<(bool, String, Vec<String>)>) -> Result<Answer> {
    let (ok, message, unverified) = done.unwrap_or_else(|problem| (false, refusal(&problem), Vec::new()));
    let mut result = json!({ "ok": ok, "message": message });
    if !unverified.is_empty() {
        result["unverified"] = unverified.into();
    }
    Ok(Answer::json(result))
}

/// Begins with the code that dsh-agent-team-presets has for the problem.
fn refusal(problem: &Problem) -> String {
    let code = if problem.code == "unknown-skill" { "unknown-asset" } else { &problem.code };
    if problem.message.starts_with(code) { problem.message.clone() } else { format!("{code}: {problem}") }
}

fn list(call: &Call, _: Value) -> Result<Answer> {
    let skill = |ListedSkill { name, origin, description, editable, assignments, dependencies, .. }: &ListedSkill| {
        let asset = format!("{}:{name}", spelling(origin));
        let holder = |held: &SkillHolder| json!({ "teamId": held.team, "roleId": held.role });
        json!({
            "assetId": asset, "skillId": name, "origin": origin, "description": description, "editable": editable,
            "bindingCount": assignments.len(), "dependencies": dependencies,
            "holders": assignments.iter().map(holder).collect::<Value>(),
        })
    };
    let team = |StoredTeam { id, team, .. }: &StoredTeam| {
        let members = team.members.iter().map(|member| member.name.as_str());
        let is_taken = members.clone().any(|name| name.eq_ignore_ascii_case("captain"));
        let captain = team.captain.as_ref().map(|_| if is_taken { CAPTAIN } else { "captain" });
        json!({ "teamId": id, "name": team.name, "roles": captain.into_iter().chain(members).collect::<Value>() })
    };
    let (skills, teams) = (skill::list(call.home, &[])?.skills, preset::all(call.home)?.teams);
    let shown = teams.len().min(MAX_LISTED);
    Ok(Answer::json(json!({
        "skills": skills.iter().map(skill).collect::<Value>(),
        "teams": teams[..shown].iter().map(team).collect::<Value>(),
        "message": format!("{} skills, and {shown} of {} teams.", skills.len(), teams.len()),
    })))
}

fn assign(call: &Call, arguments: Value) -> Result<Answer> {
    let Binding { team_id, role_id, skill_id } = parse(arguments)?;
    let executables = Vec::from_iter(skill::executables(call.home)?);
    if call.caller.found.is_none() && !executables.is_empty() {
        return Ok(Answer::Find { executables });
    }
    let assigned =
        skill::assign(call.home, &skill_id, &team_id, &role_id, call.caller.found.as_deref().unwrap_or_default());
    outcome(assigned.map(|Assigned { skill, team, role, changed, unverified, warnings }| {
        let said = format!("{role} of {team} {} has the skill {skill}.", if changed { "now" } else { "already" });
        (true, [vec![said], warnings].concat().join(" "), unverified)
    }))
}

fn unassign(call: &Call, arguments: Value) -> Result<Answer> {
    let Binding { team_id, role_id, skill_id } = parse(arguments)?;
    outcome(skill::unassign(call.home, &skill_id, &team_id, &role_id).map(
        |Assigned { skill, team, role, changed, .. }| {
            let verb = if changed { "no longer has" } else { "did not have" };
            (changed, format!("{role} of {team} {verb} the skill {skill}."), Vec::new())
        },
    ))
}

fn remove(call: &Call, arguments: Value) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Arguments {
        skill_id: String,
    }
    let Arguments { skill_id } = parse(arguments)?;
    let Some(runs) = &call.caller.runs else { return Ok(Answer::Survey) };
    let (ok, blockers, message) = match skill::remove(call.home, &skill_id, runs) {
        Ok(removal) => {
            let said =
                format!("{} {}.", removal.name, if removal.removed { "was removed" } else { "is held, and stays" });
            let blockers = removal.blockers.into_iter().map(|blocker| blocker.message).collect();
            (removal.removed, blockers, [vec![said], removal.warnings].concat().join(" "))
        }
        // Removing twice is harmless, but the message keeps a misspelt name from passing unnoticed.
        Err(problem) if problem.code == "unknown-skill" => {
            (true, Vec::new(), format!("Nothing was removed: {problem}"))
        }
        Err(problem) => (false, Vec::new(), refusal(&problem)),
    };
    Ok(Answer::json(json!({ "ok": ok, "blockers": blockers, "message": message })))
}

fn set_dependencies(call: &Call, arguments: Value) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Arguments {
        skill_id: String,
        dependencies_json: String,
    }
    let Arguments { skill_id, dependencies_json } = parse(arguments)?;
    let read = from_json("dependencies_json", &dependencies_json).and_then(|value| Dependencies::read(&value));
    outcome(read.and_then(|dependencies| {
        let unverified = dependencies.unverified();
        skill::set_dependencies(call.home, &skill_id, Some(dependencies))?;
        Ok((true, format!("The dependencies of {skill_id} were replaced."), unverified))
    }))
}
