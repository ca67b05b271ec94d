//! dsh-agent-team-presets: teams, their categories, and which conversation has selected which.

use serde::{Deserialize, Serialize};
use teamcell_contract::{ItemKind, ItemStatus, List, Team, TeamOrigin};

use super::{
    Arrival, Migration,
    bindings::Bindings,
    cannot,
    harness::{Harness, PRESETS, Section},
    harness_team::HarnessTeam,
};
use crate::{
    problem::Result,
    store::{
        preset::{self, category, selection},
        skill::Library,
    },
    team::{TeamChecks, TeamRoles, policy::Ceiling, same_name},
};

/// A team that is here now, or would be after a real run.
pub struct Arrived {
    pub id: String,
    pub team: Team,
    /// `None` for a group.
    pub stored: Option<HarnessTeam>,
}

#[derive(Serialize, Deserialize)]
struct Category {
    id: String,
    name: String,
    #[serde(default, skip_serializing)]
    order: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Membership {
    team_id: String,
    category_id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Selection {
    session_id: String,
    team_id: String,
    #[serde(default)]
    role_id: String,
}

impl Migration<'_> {
    pub(super) fn teams(&mut self, harness: &Harness, bindings: &Bindings) -> Vec<Arrived> {
        let mut teams = Vec::new();
        let mut spans = Vec::new();
        for section in harness.sections(PRESETS) {
            let first = teams.len();
            for stored in section.items("teams", ItemKind::Team, self) {
                let arrived = self.team(stored, bindings, &teams);
                teams.extend(arrived);
            }
            spans.push((section, first..teams.len()));
        }
        for (section, span) in spans {
            // Ids such as `team-1` mean something only within their own profile.
            self.categories(section, &teams[span.clone()]);
            self.selections(section, &teams[span]);
        }
        self.deletions(harness);
        teams
    }

    fn team(&mut self, stored: HarnessTeam, bindings: &Bindings, earlier: &[Arrived]) -> Option<Arrived> {
        let shipped = preset::shipped(&stored.id).filter(|_| stored.id.starts_with("builtin-"));
        let mut notes = Vec::new();
        let mut team = stored.team(shipped.as_ref(), &mut notes);
        bindings.withdraw_defaults(&stored, &mut team);
        let id = self.bring(ItemKind::Team, &stored.id, &stored, |migration| {
            let mut team = team.clone();
            let library = Library::open(migration.home)?;
            for role in team.members.iter_mut().chain(&mut team.captain) {
                let absent = role.skills.0.extract_if(.., |skill| library.get(skill).is_none());
                notes.extend(absent.map(|skill| format!("the skill {skill} is not built into teamcell")));
            }
            let (id, status) = migration.add_team(&stored.id, &team, earlier)?;
            if shipped.is_some() && id == stored.id {
                let kept = "it has Harness's prompts, with teamcell's order of work and read-only roles";
                notes.push(format!("{kept}; `teamcell team restore` gives it teamcell's prompts"));
            }
            notes.iter().for_each(|note| migration.warn(&id, note));
            migration.check_for_this_host(&id, &team);
            Ok((id, status))
        })?;
        Some(Arrived { id, team, stored: Some(stored) })
    }

    /// Stores a team under the id `wanted` or, if a different team has that, under a numbered one.
    pub(super) fn add_team(&self, wanted: &str, team: &Team, earlier: &[Arrived]) -> Result<Arrival> {
        team.check().map_err(|fault| cannot(format!("{}: {}", fault.path.join("."), fault.message)))?;
        let base = preset::check_id(wanted).map_or("team", |()| wanted);
        for id in [base.to_owned()].into_iter().chain((2..).map(|number| format!("{base}-{number}"))) {
            let is_built_in = preset::shipped(&id).is_some();
            if earlier.iter().any(|other| other.id == id) {
                continue;
            }
            if !preset::exists(self.home, &id)? && !is_built_in {
                self.change(|home| preset::create(home, Some(&id), team))?;
                return Ok((id, ItemStatus::Added));
            }
            match preset::load(self.home, &id) {
                // Bindings come after their team, and a run that was killed may have made some.
                Ok(own) if without_skills(&own.team) == without_skills(team) => return Ok((id, ItemStatus::Unchanged)),
                // Harness keeps its built-in teams among the user's, with whatever edits the user has made.
                Ok(own) if own.origin == TeamOrigin::Builtin && id.starts_with("builtin-") => {
                    self.change(|home| {
                        preset::update(home, &id, None, |own| Ok(std::mem::replace(own, team.clone())))
                    })?;
                    return Ok((id, ItemStatus::Added));
                }
                _ => {}
            }
        }
        unreachable!("the numbers do not end")
    }

    fn check_for_this_host(&mut self, id: &str, team: &Team) {
        let ceiling = Ceiling { may_grow: false, allow: &[], host_tools: &self.options.host_tools };
        for (_, role) in team.roles() {
            let tools = role.tools.iter().flat_map(|tools| tools.iter());
            for tool in tools.filter(|tool| !ceiling.known().any(|known| same_name(known, tool))) {
                self.warn(id, format!("a role lists `{tool}`, so the team runs only on a host that has that tool"));
            }
            match role.model.as_deref().map(str::parse) {
                Some(Ok(route)) => self.check_provider(id, &route),
                Some(Err(why)) => self.warn(id, why),
                None => {}
            }
        }
    }

    /// Harness marks each built-in team that it has offered, so a marked one that no profile has was deleted.
    fn deletions(&mut self, harness: &Harness) {
        let (mut offered, mut kept): (Vec<String>, Vec<serde_json::Value>) = Default::default();
        for section in harness.sections(PRESETS) {
            offered.extend(section.get::<Vec<String>>("seededDefaults", self));
            kept.extend(section.get::<Vec<_>>("teams", self));
        }
        for id in
            offered.iter().filter(|id| preset::shipped(id).is_some() && !kept.iter().any(|team| team["id"] == **id))
        {
            self.bring(ItemKind::Team, id, &"deleted", |migration| {
                if !preset::load(migration.home, id).is_ok_and(|own| own.origin == TeamOrigin::Builtin) {
                    return Ok((id.clone(), ItemStatus::Unchanged));
                }
                migration.change(|home| preset::delete(home, id, None))?;
                Ok((id.clone(), ItemStatus::Deleted))
            });
        }
    }

    fn categories(&mut self, section: &Section, teams: &[Arrived]) {
        let mut categories: Vec<Category> = section.items("categories", ItemKind::Category, self);
        categories.sort_by(|a, b| a.order.total_cmp(&b.order));
        let memberships: Vec<Membership> = section.items("teamCategories", ItemKind::Category, self);
        for stored in &categories {
            let arrived = self.bring(ItemKind::Category, &stored.name, &(), |migration| {
                let own = category::read(migration.home)?;
                if let Some(own) = own.categories.iter().find(|own| same_name(&own.name, &stored.name)) {
                    return Ok((own.id.clone(), ItemStatus::Unchanged));
                }
                if migration.options.dry_run {
                    return Ok((stored.id.clone(), ItemStatus::Added));
                }
                let free_id = Some(stored.id.as_str()).filter(|id| own.find(id).is_err());
                Ok((category::create(migration.home, free_id, &stored.name)?, ItemStatus::Added))
            });
            let Some(category) = arrived else { continue };
            for Membership { team_id, .. } in memberships.iter().filter(|member| member.category_id == stored.id) {
                let name = format!("{team_id} in {}", stored.name);
                let Some(team) = self.or_leave(ItemKind::Category, &name, id_here(teams, team_id)) else { continue };
                self.bring(ItemKind::Category, &name, &team, |migration| {
                    let own = category::read(migration.home)?;
                    let set = |home: &_| category::assign(home, team, Some(&category));
                    let status = migration.fill(own.of(team), &category, set)?;
                    Ok((format!("{team} in {}", stored.name), status))
                });
            }
        }
    }

    fn selections(&mut self, section: &Section, teams: &[Arrived]) {
        for Selection { session_id, team_id, role_id } in section.items("selections", ItemKind::Selection, self) {
            let team = match role_id.as_str() {
                "" | "captain" => id_here(teams, &team_id),
                _ => Err(cannot("the conversation of a member that was already started cannot be taken over")),
            };
            let Some(team) = self.or_leave(ItemKind::Selection, &session_id, team) else { continue };
            self.bring(ItemKind::Selection, &session_id, &team, |migration| {
                let own = selection::selected(migration.home, &session_id)?;
                let status =
                    migration.fill(own.as_deref(), team, |home| selection::select(home, &session_id, Some(team)))?;
                Ok((team.into(), status))
            });
        }
    }
}

impl Arrived {
    /// The team as Harness stored it, if it had the id `id` there.
    pub fn stored_as(&self, id: &str) -> Option<&HarnessTeam> {
        self.stored.as_ref().filter(|stored| stored.id == id)
    }
}

fn id_here<'a>(teams: &'a [Arrived], id: &'a str) -> Result<&'a str> {
    let arrived = teams.iter().find(|team| team.stored_as(id).is_some()).map(|team| team.id.as_str());
    arrived.or(preset::shipped(id).map(|_| id)).ok_or_else(|| cannot(format!("its team {id} did not come")))
}

fn without_skills(team: &Team) -> Team {
    let mut team = team.clone();
    team.members.iter_mut().chain(&mut team.captain).for_each(|role| role.skills = List::default());
    team
}
