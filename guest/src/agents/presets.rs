//! `get_team_preset` and `update_team_preset`.

use serde::Deserialize;
use serde_json::{Value, json};
use teamcell_contract::{Answer, Revision, Role, Seat, Team, TeamRef};

use super::{
    Call, Description, Tool,
    answer::Answers,
    caller::{Abilities, Identity},
    captain::{find_member, targets},
    given, integer, parse, text, wrong,
};
use crate::{
    problem::{Problem, Result},
    store::{
        conversation::SeatRecord,
        home::Home,
        preset::{self, StoredTeam, selection},
    },
};

/// How many teams a result lists. The others can still be named.
pub const MAX_LISTED: usize = 200;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "get_team_preset",
        needs: None,
        describe: |_| {
            let about = "Lists the stored teams, and reads one: its purpose, its roles' descriptions and prompts, and \
                         the revision that an update needs.";
            Description::new(about, json!({ "team_id": team_id() }), &[])
        },
        call: get,
    },
    Tool {
        name: "update_team_preset",
        needs: None,
        describe: |_| {
            let member = json!({
                "type": "object",
                "properties": {
                    "member": text("Which member, as get_team_preset names it."),
                    "description": text("Its new description."),
                    "system_prompt": text("Its whole new prompt."),
                },
                "required": ["member"],
            });
            let properties = json!({
                "revision": integer("The team's revision, from get_team_preset."),
                "team_id": team_id(),
                "team_description": text("The team's new purpose."),
                "captain_description": text("The captain's new description."),
                "captain_system_prompt": text("The captain's whole new prompt."),
                "members": { "type": "array", "items": member, "description": "The members to change." },
            });
            let about = "Rewrites a stored team's descriptions and prompts, and nothing else of it. Use it only when \
                         the person has asked for the change in this turn. They are asked to approve it.";
            Description::new(about, properties, &["revision"])
        },
        call: update,
    },
];

fn team_id() -> Value {
    text("A team's id or name. The conversation's selected team by default.")
}

/// Puts the code of dsh-agent-team-presets before a refusal of these tools, since prompts and scripts look for it.
pub fn with_original_code(tool: &str, problem: Problem) -> Problem {
    let code = match problem.code.as_str() {
        _ if !TOOLS.iter().any(|own| own.name == tool) => return problem,
        "agent-required" => "AGENT_REQUIRED",
        "lead-only" => "CAPTAIN_ONLY",
        "human-turn-required" => "AUTHORITY_REQUIRED",
        "stale-revision" => "STALE_REVISION",
        "invalid-arguments" | "unknown-member" => "INVALID_EDIT",
        "approval-required" => "APPROVAL_REQUIRED",
        "io" | "unwritable" => "WRITE_REFUSED",
        _ => return problem,
    };
    Problem { message: format!("TEAM_PRESET_TOOL_{code}: {}", problem.message), ..problem }
}

/// The stored team that has this id, or else the only one that has this name.
fn find(home: &Home, typed: &str) -> Result<StoredTeam> {
    let unknown = match preset::load(home, typed) {
        Err(problem) if problem.code == "unknown-team" => problem,
        found => return found,
    };
    let mut named = preset::all(home)?.teams;
    named.retain(|preset| preset.team.name.trim().to_lowercase() == typed.to_lowercase());
    if named.len() > 1 {
        let ids = named.iter().map(|preset| preset.id.as_str()).collect::<Vec<_>>().join(", ");
        return Err(Problem::invalid("unknown-team", format!("several teams are called {typed:?}; give an id: {ids}")));
    }
    named.pop().ok_or(unknown)
}

pub fn team_ref(home: &Home, typed: &str) -> Result<TeamRef> {
    Ok(TeamRef::Stored { id: find(home, typed)?.id })
}

fn selected(call: &Call) -> Result<Option<String>> {
    match &call.identity {
        Identity::Lead(conversation) => selection::selected(call.home, &conversation.id),
        _ => Ok(None),
    }
}

/// The team that a call means, or the status and message that say why there is none.
fn meant(call: &Call, typed: &Option<String>) -> Result<Result<StoredTeam, Value>> {
    let Some(id) = given(typed).map(String::from).or(selected(call)?) else {
        return Ok(Err(json!({ "status": "no-selection", "message": "No team is selected. Name one in `team_id`." })));
    };
    Ok(find(call.home, &id).map_err(|problem| {
        let status = if problem.code == "unknown-team" { "unknown-team" } else { "unavailable" };
        json!({ "status": status, "message": problem.message })
    }))
}

/// The team's members that are at work, in any conversation.
fn executing(call: &Call, team: &str) -> Vec<String> {
    // An agent whose seat cannot be read is not allowed to run.
    let seats = call.caller.running.iter().filter_map(|child| Seat::load(call.home, child).ok());
    seats.filter(|seat| seat.team.id == team).map(|seat| seat.name).collect()
}

fn targets_of(team: &Team) -> Vec<String> {
    targets(team.members.iter().map(|member| &member.name))
}

fn get(call: &Call, arguments: Value) -> Result<Answer> {
    #[derive(Deserialize)]
    struct Arguments {
        team_id: Option<String>,
    }
    let Arguments { team_id } = parse(arguments)?;
    let read = |StoredTeam { id, team, revision, .. }: StoredTeam| {
        let member = |(role, target): (&Role, String)| json!({ "member": target, "name": role.name, "description": role.description, "systemPrompt": role.prompt });
        let captain = team.captain.clone().unwrap_or_default();
        json!({
            "status": "ready",
            "revision": revision,
            "team": {
                "id": id, "name": team.name, "description": team.description, "captainName": captain.name,
                "captainDescription": captain.description, "captainSystemPrompt": captain.prompt,
                "members": team.members.iter().zip(targets_of(&team)).map(member).collect::<Value>(),
            },
            "executingMembers": executing(call, &id),
            "message": "To change this team, pass its revision to update_team_preset.",
        })
    };
    let mut result = meant(call, &team_id)?.map_or_else(|status| status, read);
    if let Some(id) = selected(call)? {
        result["selectedTeamId"] = id.into();
    }
    let teams = preset::all(call.home)?.teams;
    let row = |StoredTeam { id, team, .. }: &StoredTeam| json!({ "id": id, "name": team.name, "description": team.description, "members": targets_of(team) });
    result["teams"] = teams.iter().take(MAX_LISTED).map(row).collect();
    if teams.len() > MAX_LISTED {
        result["teamsOmitted"] = (teams.len() - MAX_LISTED).into();
    }
    Ok(Answer::json(result))
}

#[derive(Deserialize)]
struct Update {
    revision: Revision,
    team_id: Option<String>,
    team_description: Option<String>,
    captain_description: Option<String>,
    captain_system_prompt: Option<String>,
    #[serde(default)]
    members: Vec<MemberUpdate>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MemberUpdate {
    member: String,
    description: Option<String>,
    system_prompt: Option<String>,
}

impl Update {
    /// Returns each changed field's path and new text.
    fn apply(&self, team: &mut Team) -> Result<Vec<(String, String)>> {
        let (mut changes, mut any) = (Vec::new(), false);
        let mut set = |path: String, field: &mut String, wanted: &Option<String>| {
            any |= wanted.is_some();
            if let Some(wanted) = wanted.as_ref().filter(|wanted| *wanted != field) {
                field.clone_from(wanted);
                changes.push((path, wanted.clone()));
            }
        };
        set("team.description".into(), &mut team.description, &self.team_description);
        let unwritten = Role { name: "captain".into(), ..Role::default() };
        let mut captain = team.captain.clone().unwrap_or_else(|| unwritten.clone());
        set("captain.description".into(), &mut captain.description, &self.captain_description);
        set("captain.systemPrompt".into(), &mut captain.prompt, &self.captain_system_prompt);
        if team.captain.is_some() || captain != unwritten {
            team.captain = Some(captain);
        }
        for MemberUpdate { member, description, system_prompt } in &self.members {
            let (at, target) = find_member(team.members.iter().map(|member| &member.name), member)?;
            set(format!("member:{target}.description"), &mut team.members[at].description, description);
            set(format!("member:{target}.systemPrompt"), &mut team.members[at].prompt, system_prompt);
        }
        if any { Ok(changes) } else { Err(wrong("name at least one description or prompt to change")) }
    }
}

fn update(call: &Call, arguments: Value) -> Result<Answer> {
    let update: Update = parse(arguments)?;
    let StoredTeam { id, mut team, revision, .. } = match meant(call, &update.team_id)? {
        Ok(preset) => preset,
        Err(mut status) => {
            status["changed"] = json!([]);
            return Ok(Answer::json(status));
        }
    };
    let answer = |status: &str, revision: Revision, changed: Vec<&String>, message: &str| {
        Ok(Answer::json(
            json!({ "status": status, "revision": revision, "teamId": id, "changed": changed, "message": message }),
        ))
    };
    let busy = executing(call, &id);
    if !busy.is_empty() {
        let message = format!("Nothing was changed. Try again when these have finished: {}.", busy.join(", "));
        return answer("team-busy", revision, Vec::new(), &message);
    }
    if !call.caller.human_turn {
        return Err(Problem::refused("human-turn-required", "a team is changed only in a turn that a person began"));
    }
    if update.revision != revision {
        let message = format!("team {id:?} has changed since that revision; read it again with get_team_preset");
        return Err(Problem::refused("stale-revision", message));
    }
    let changes = update.apply(&mut team)?;
    if changes.is_empty() {
        return answer("unchanged", revision, Vec::new(), "The team already says that.");
    }
    if !call.caller.is_approved("changing a team")? {
        let shown: String = changes.iter().map(|(path, text)| format!("\n\n{path} becomes:\n{text}")).collect();
        return Ok(Answer::Ask { question: format!("Change the team {:?} ({id})?{shown}", team.name) });
    }
    let (saved, _) = preset::update(call.home, &id, Some(revision), |team| update.apply(team))?;
    let changed = changes.iter().map(|(path, _)| path).collect();
    answer("updated", saved.revision, changed, "Saved. It applies from the next run or turn.")
}
