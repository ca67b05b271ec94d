//! Turns a team, a mission and the operator's ceiling into a run's snapshot, or says what is wrong before any model is
//! called.

mod admission;
mod check;
mod delegation;
mod regrant;
mod schemas;
mod skills;

use teamcell_contract::{
    Access, CAPTAIN, Fault, Feature, Limits, List, Policy, PrepareRequest, Prepared, Role, RoleSpec, Route, Settings,
    Spec, Team, TeamSpec, Terms,
};

use self::skills::SkillVersions;
use super::{
    home::Home,
    overrides,
    preset::{self, NamedTeam},
    roster,
};
use crate::{
    problem::{Problem, Result},
    run::require_features,
    team::{
        policy::{Ceiling, restricts},
        read_team,
        settings::{LimitsByName, SettingsChecks, recorded},
        source::Source,
        spec::SpecRoutes,
        value::{needs_of, path_in},
    },
};

pub use admission::NEVER;
pub use check::check;
pub use delegation::prepare_subagent;
pub use regrant::regrant;

/// Every role is given all of them.
const MAX_INPUT_BYTES: usize = 1 << 20;

/// What a team is prepared for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Run,
    /// It is to be a conversation's, with the lead as its captain.
    Conversation,
    /// The caller holds no lock and will mount nothing, so nothing is written.
    Check,
}

pub fn prepare(home: &Home, request: &PrepareRequest) -> Result<Prepared> {
    let source = request.team.source(home)?;
    let team = schemas::inline(home, read_team(&source)?, Some(&request.team), &source);
    let team = team.map_err(|mut faults| source.locate(faults.remove(0)))?;
    prepare_team(home, request.team.key(), &team, &source, &request.terms, Purpose::Run)
}

/// Prepares a team that has passed its own checks. Faults are reported as lines of `source`.
pub fn prepare_team(
    home: &Home,
    id: &str,
    team: &Team,
    source: &Source,
    terms: &Terms,
    purpose: Purpose,
) -> Result<Prepared> {
    let settings = &terms.settings;
    let of_host = |fault: Fault| Problem::invalid(fault.code, fault.message);
    Ceiling::of(terms).check().map_err(of_host)?;
    let mut limits = Limits::default();
    limits.set(&settings.limits).and_then(|()| limits.set(&terms.limits)).map_err(of_host)?;
    let dispatch = terms.model.as_ref().or(settings.model.as_ref()).map(|text| settings.route(text));
    let dispatch = dispatch.transpose().map_err(of_host)?;

    let skills = SkillVersions::new(home, terms, purpose);
    let mut resolver = Resolver {
        members: &team.members,
        home,
        skills,
        terms,
        purpose,
        source,
        limits: &limits,
        inherited: None,
        fallback: Vec::new(),
        warnings: Vec::new(),
    };
    resolver.fallback = resolver.routes(&team.fallback).map_err(|fault| source.locate(fault))?;
    let model = resolver.model(&team.model).map_err(|fault| source.locate(fault))?;
    resolver.inherited = model.clone().or(dispatch.clone());
    let mut captain = team.captain.as_ref().map(|captain| resolver.role(captain, &[&"captain"])).transpose()?;
    let roles = team.members.iter().enumerate().map(|(index, member)| resolver.role(member, &[&"members", &index]));
    let roles = roles.collect::<Result<Vec<_>>>()?;
    // With no role left that could work, a refusal says more than a failed run.
    if terms.features.contains(&Feature::FailsRolesAlone)
        && roles.iter().all(|role| resolver.skills.is_damaged(&role.skills))
    {
        let mut strict = terms.clone();
        strict.features.retain(|feature| *feature != Feature::FailsRolesAlone);
        return prepare_team(home, id, team, source, &strict, purpose);
    }
    // Hosts and manifests know a grant by its role's name.
    if let Some(captain) = captain.as_mut().filter(|captain| roles.iter().any(|role| role.name == captain.name)) {
        captain.name = CAPTAIN.into();
    }
    let withheld = roles.iter().chain(&captain).flat_map(|role| role.withheld.iter().copied()).collect();

    let mut configured = settings.named_routes();
    configured.retain(|name, _| !name.is_empty() || terms.model.is_none());
    let is_told =
        team.project_instructions != Some(false) && roles.iter().chain(&captain).any(|role| role.workspace.is_some());
    let (instructions, cut) = if is_told { home.project.instructions() } else { Default::default() };
    resolver.warnings.extend(cut.into_iter().chain(home.project.strays()).chain(preset::clash(home, id)));
    let (name, description) = (team.name.clone(), team.description.clone());
    let mut spec = Spec {
        team: TeamSpec { id: id.into(), name, description, model, fallback: resolver.fallback },
        mission: terms.mission.clone(),
        inputs: terms.inputs.clone(),
        cwd: terms.cwd.clone(),
        dispatch,
        configured,
        overrides: Default::default(),
        providers: recorded(settings.providers.clone().unwrap_or_default()),
        allow: terms.allow.clone(),
        limits: limits.clone(),
        budget: terms.budget,
        approve_plan: terms.approve_plan,
        check: terms.check.clone(),
        isolate: terms.isolate,
        instructions,
        depth: terms.depth + 1,
        continuable: false,
        features: terms.features.iter().copied().filter(|feature| *feature != Feature::Unknown).collect(),
        captain,
        roles,
    };
    resolver.warnings.extend(overrides::apply(home, &mut spec, terms)?);
    if !terms.inspect {
        check_size(&spec).map_err(|fault| source.locate(fault))?;
        if purpose == Purpose::Run {
            require_features(&spec, &terms.features)?;
        }
        check_runnable(&spec, settings)?;
    }
    if purpose == Purpose::Conversation {
        let judged = spec.roles.iter().filter(|role| {
            role.check.is_some()
                || role.isolate
                || role.output.is_some()
                || role.for_each.is_some()
                || role.when.is_some()
        });
        resolver.warnings.extend(judged.map(|role| {
            format!("{:?} has `check`, `isolate`, `output`, `forEach` or `when`, which apply only in a run", role.name)
        }));
    }
    resolver.warnings.append(&mut resolver.skills.warnings);
    let find = resolver.skills.programs().into_iter().filter(|_| terms.found.is_none()).collect();
    Ok(Prepared { spec, warnings: resolver.warnings, withheld, find })
}

struct Resolver<'a> {
    members: &'a [Role],
    home: &'a Home,
    skills: SkillVersions<'a>,
    terms: &'a Terms,
    purpose: Purpose,
    source: &'a Source,
    limits: &'a Limits,
    /// The route of a role that names none.
    inherited: Option<Route>,
    /// The team's.
    fallback: Vec<Route>,
    warnings: Vec<String>,
}

impl Resolver<'_> {
    fn role(&mut self, role: &Role, path: &[&dyn std::fmt::Display]) -> Result<RoleSpec> {
        let source = self.source;
        let locate = |fault: Fault| source.locate(fault.under(path));
        let ceiling = Ceiling::of(self.terms);
        let mut based = roster::apply_base(self.home, role, &ceiling, self.terms, self.inherited.as_ref(), locate)?;
        if based.role.tools.is_none() && restricts(&based.role) {
            based.role.deny.0.extend(ceiling.unknown().map(String::from));
        }
        delegation::confine(&mut based, &ceiling, self.terms, self.limits)?;
        self.warnings.extend(based.warnings);
        let role = &based.role;
        let granted = ceiling.grant(role).map_err(locate)?;
        self.warnings.extend(granted.warnings.into_iter().map(|fault| locate(fault).message));
        let fallback = self.routes(&role.fallback).map_err(locate)?;
        let is_captain = path[0].to_string() == "captain";
        let (skills, mut faults) = self.skills.role(role, granted.tools.iter().any(|tool| tool == "bash"), locate);
        // A run needs all of its roles. A conversation can do without a member, and its captain without a skill.
        if self.purpose != Purpose::Conversation && !faults.is_empty() {
            return Err(faults.remove(0));
        }
        self.warnings.extend(faults.iter().map(|fault| fault.message.clone()));
        let mut spec = RoleSpec {
            name: role.name.clone(),
            description: role.description.clone(),
            color: role.color.clone(),
            prompt: role.prompt.clone(),
            task: role.task.clone(),
            model: self.model(&role.model).map_err(locate)?.or(based.route),
            fallback: if fallback.is_empty() { self.fallback.clone() } else { fallback },
            max_tokens: role.max_tokens,
            max_depth: based.max_depth,
            subagent_provider: based.subagent_provider,
            tools: granted.tools,
            workspace: granted.workspace,
            writes: granted.writes,
            withheld: granted.withheld,
            skills,
            unfit: faults.pop().filter(|_| !is_captain).map(|fault| fault.message),
            extra_tools: Vec::new(),
            needs: needs_of(self.members, role),
            output: role.output.clone(),
            for_each: role.for_each.as_ref().map(|typed| path_in(self.members, typed)),
            when: role.when.as_ref().map(|typed| path_in(self.members, typed)),
            asks: granted.asks,
            needs_all: role.needs_all,
            reviews: role.reviews.clone(),
            approval: role.approval,
            check: role.check.clone(),
            isolate: role.isolate && granted.workspace == Some(Access::Write),
            verdict: role.verdict && role.reviews.is_none(),
            policy: self.terms.features.contains(&Feature::Grants).then(|| Policy {
                tools: role.tools.clone(),
                deny: role.deny.clone(),
                writes: role.writes.clone(),
                isolate: role.isolate,
            }),
        };
        admission::apply(&mut spec, role, is_captain, self.terms, self.purpose == Purpose::Conversation);
        Ok(spec)
    }

    fn model(&self, model: &Option<String>) -> Result<Option<Route>, Fault> {
        let model = model.as_deref().filter(|text| !matches!(text.trim(), "" | "inherit"));
        model.map(|text| self.terms.settings.route(text).map_err(|fault| fault.under(&[&"model"]))).transpose()
    }

    fn routes(&self, fallback: &List) -> Result<Vec<Route>, Fault> {
        let route = |(index, text): (usize, &String)| {
            self.terms.settings.route(text).map_err(|fault| fault.under(&[&"fallback", &index]))
        };
        fallback.iter().enumerate().map(route).collect()
    }
}

fn check_size(spec: &Spec) -> Result<(), Fault> {
    let (count, limit) = (spec.roles.len(), spec.limits.max_roles);
    let (code, message) = match count {
        0 => ("no-members", "the team has no members; add one under `members`".into()),
        _ if count > limit => {
            let fix = "raise it with --max-roles or `limits.maxRoles`";
            ("too-many-roles", format!("the team has {count} roles and the limit is {limit}; {fix}"))
        }
        _ => return Ok(()),
    };
    Err(Fault::new(&[&"members"], code, message))
}

fn check_runnable(spec: &Spec, settings: &Settings) -> Result<()> {
    if spec.mission.trim().is_empty() {
        return Err(Problem::invalid("empty-mission", "the mission is empty; say what the team should do"));
    }
    if spec.inputs.iter().map(|input| input.text.len()).sum::<usize>() > MAX_INPUT_BYTES {
        return Err(Problem::invalid(
            "too-large",
            format!("the inputs are larger than {} MiB in all", MAX_INPUT_BYTES >> 20),
        ));
    }
    if spec.check.as_ref().is_some_and(|command| command.trim().is_empty()) {
        return Err(Problem::invalid("empty-check", "the check is empty, and would pass whatever the team did"));
    }
    if spec.depth > spec.limits.max_depth {
        let message = format!("delegating would reach depth {}, and maxDepth is {}", spec.depth, spec.limits.max_depth);
        return Err(Problem::refused("too-deep", message));
    }
    // A host that lists no providers has a route of its own for the roles that have none.
    if let Some(providers) = &settings.providers {
        for (name, routes) in spec.routes(&spec.overrides) {
            let Some(first) = routes[0] else {
                return Err(Problem::invalid("no-model", format!("no model is configured for {name}")));
            };
            if let Some(why) = routes.iter().flatten().find_map(|it| providers.get(&it.provider)?.unusable.as_ref()) {
                return Err(Problem::invalid("invalid-config", why));
            }
            let missing_key = |route: &Route| providers.get(&route.provider)?.missing_key.as_ref();
            if let Some(variable) = missing_key(first)
                && routes.iter().flatten().all(|route| missing_key(route).is_some())
            {
                let message = format!("{name} uses {first}, whose key is missing; set {variable} in the environment");
                return Err(Problem::invalid("missing-key", message));
            }
        }
    }
    spec.check_budget(spec.budget, &spec.overrides)
}
