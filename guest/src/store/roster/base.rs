//! An entry as the base of a role: `use: ID`.

use easy_ext::ext;
use teamcell_contract::{Fault, List, Role, Route, Settings, Subagent, Terms, ToolFilter};
use teamcell_yaml::suggest;

use super::{Stored, entry::FilterChecks, find};
use crate::{
    problem::{Problem, Result},
    store::home::Home,
    team::{policy::Ceiling, settings::SettingsChecks},
};

/// Claude Code's names for models. They are no provider's model ids, so they mean something only as aliases.
pub(super) const MODEL_FAMILIES: [&str; 4] = ["sonnet", "opus", "haiku", "fable"];

/// A role with its entry's values filled in.
#[derive(Debug, Default)]
pub struct Based {
    pub role: Role,
    /// The entry's route, for a role that names none.
    pub route: Option<Route>,
    pub max_depth: Option<usize>,
    pub subagent_provider: Option<String>,
    pub warnings: Vec<String>,
}

/// Fills in what `role` leaves out from the entry that it uses, if any. `inherited` is the route that the role would
/// have without one. `locate` places a fault of the role in its team's file.
pub fn apply_base(
    home: &Home,
    role: &Role,
    ceiling: &Ceiling,
    terms: &Terms,
    inherited: Option<&Route>,
    locate: impl Fn(Fault) -> Problem,
) -> Result<Based> {
    let mut role = role.clone();
    let Some(id) = role.base.clone() else { return Ok(Based { role, ..Based::default() }) };
    let Stored { entry, source, mut warnings, .. } = find(home, &id).map_err(|problem| Problem {
        kind: problem.kind,
        ..locate(Fault::new(&[&"use"], problem.code, problem.message))
    })?;

    let mut doubts = Vec::new();
    if let Some(filter) = &entry.tool_filter {
        if let Some((index, tool)) = role.tools.iter().find_map(|tools| filter.first_excluded(tools)) {
            let message = format!(
                "role {:?} lists {tool:?}, which the `toolFilter` of {id} keeps out; a role can only narrow its \
                 entry's tools, so remove it here or change {}",
                role.name, source.file
            );
            return Err(locate(Fault::new(&[&"tools", &index], "wider-than-entry", message)));
        }
        let in_force = ToolFilter { allow: filter.allow.clone().filter(|_| role.tools.is_none()), ..filter.clone() };
        let here = in_force.on_this_host(ceiling, &mut doubts).map_err(|fault| source.locate(fault))?;
        role.tools = role.tools.or(here.allow);
        role.deny.0.extend(here.deny.0);
    }
    let route = match role.model.is_none().then(|| entry.route(&terms.settings, inherited, &mut doubts)) {
        Some(Err(fault)) if terms.inspect && fault.code == "no-model" => None,
        route => route.transpose().map_err(|fault| source.locate(fault))?.flatten(),
    };
    warnings.extend(doubts.into_iter().map(|fault| source.locate(fault).message));

    for (own, base) in [(&mut role.description, Some(entry.description)), (&mut role.prompt, entry.persona)] {
        if own.is_empty() {
            *own = base.unwrap_or_default();
        }
    }
    // No provider accepts a limit of 0.
    role.max_tokens = role.max_tokens.or(entry.max_tokens.filter(|limit| *limit > 0));
    let max_depth = entry.max_depth.map(|depth| depth as usize);
    Ok(Based { role, route, max_depth, subagent_provider: entry.subagent_provider, warnings })
}

#[ext(FilterHere)]
impl ToolFilter {
    fn first_excluded<'a>(&self, tools: &'a List) -> Option<(usize, &'a String)> {
        tools.iter().enumerate().find(|(_, tool)| !tool.eq_ignore_ascii_case("skill") && !self.admits(tool))
    }

    /// The filter without the names that this host lacks. One roster serves several hosts, so those only warn, unless
    /// the subagent would be left with none of the tools that it was meant to have.
    fn on_this_host(&self, ceiling: &Ceiling, doubts: &mut Vec<Fault>) -> Result<ToolFilter, Fault> {
        let split = |key: &str, names: &List| {
            let is_known = |name: &String| ceiling.has(name);
            let (known, strangers): (Vec<_>, Vec<_>) = names.iter().cloned().partition(is_known);
            let fault = strangers.first().map(|first| {
                let fix = suggest(first, ceiling.known());
                let message = format!("`{key}` names what is not a tool here: {}; {fix}", strangers.join(", "));
                Fault::new(&[&"toolFilter", &key], "unknown-tool", message)
            });
            (List(known), fault)
        };
        let allow = match self.allow.as_ref().map(|allow| split("allow", allow)) {
            Some((known, Some(fault))) if known.is_empty() => return Err(fault),
            Some((known, fault)) => {
                doubts.extend(fault);
                Some(known)
            }
            None => None,
        };
        let (deny, fault) = split("deny", &self.deny);
        doubts.extend(fault);
        Ok(Self { allow, deny, ..Self::default() })
    }
}

#[ext(SubagentRoute)]
pub(super) impl Subagent {
    /// The entry's route, or `None` if it is the caller's. Whichever of provider and model is missing is the caller's,
    /// and so is the effort while both are.
    fn route(
        &self,
        settings: &Settings,
        caller: Option<&Route>,
        doubts: &mut Vec<Fault>,
    ) -> Result<Option<Route>, Fault> {
        let at = |key: &'static str| move |fault: Fault| fault.under(&[&key]);
        let caller_for = |key: &str, missing: &str| {
            let message = format!("there is no caller's route to take the {missing} from; add `{missing}`");
            caller.ok_or_else(|| Fault::new(&[&key], "no-model", message))
        };
        let named = match (self.provider.as_deref(), self.model.as_deref().filter(|model| *model != "inherit")) {
            (None, None) => None,
            (Some(provider), model) => {
                let model = model.map_or_else(|| caller_for("provider", "model").map(|route| &*route.model), Ok)?;
                Some(settings.route(&format!("{provider}/{model}")).map_err(at("provider"))?)
            }
            (None, Some(alias)) if settings.aliases.contains_key(alias) => {
                Some(settings.route(alias).map_err(at("model"))?)
            }
            (None, Some(family)) if MODEL_FAMILIES.contains(&family) => {
                let message = format!(
                    "no alias {family:?} is configured, so the caller's model is used; \
                     to choose one, add `aliases: {{ {family}: provider/model }}` to config.yaml"
                );
                doubts.push(Fault::new(&[&"model"], "unknown-alias", message));
                None
            }
            (None, Some(model)) => {
                // On a provider such as OpenRouter, `vendor/model` is a model's id and not a route.
                let vendor_style = caller.filter(|caller| caller.model.contains('/'));
                match (settings.route(model), vendor_style) {
                    (Ok(route), Some(caller)) if route.provider != caller.provider => {
                        let message = format!(
                            "{model:?} is read as a route; for that model on {0}, add `provider: {0}`",
                            caller.provider
                        );
                        doubts.push(Fault::new(&[&"model"], "ambiguous-model", message));
                        Some(route)
                    }
                    (Ok(route), _) => Some(route),
                    (Err(fault), None) if model.contains('/') => return Err(at("model")(fault)),
                    (Err(_), _) => {
                        let provider = &caller_for("model", "provider")?.provider;
                        Some(settings.route(&format!("{provider}/{model}")).map_err(at("model"))?)
                    }
                }
            }
        };
        let unchanged = |route: &Route| caller.filter(|c| (&c.provider, &c.model) == (&route.provider, &route.model));
        let effort = self.reasoning_effort.clone();
        Ok(match named {
            Some(route) => {
                let effort = effort.or(route.effort.clone()).or_else(|| unchanged(&route)?.effort.clone());
                Some(Route { effort, ..route })
            }
            None if effort.is_some() => Some(Route { effort, ..caller_for("reasoningEffort", "model")?.clone() }),
            None => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The route, or the code of the fault, and the number of warnings.
    fn route(entry: &str, caller: &str) -> (String, usize) {
        let settings = json!({ "providers": { "A": {}, "B": {} }, "aliases": { "opus": "B/large" } });
        let settings = serde_json::from_value(settings).unwrap();
        let entry: Subagent = teamcell_yaml::parse(&format!("{{description: d, {entry}}}")).unwrap();
        let mut doubts = Vec::new();
        let shown = match entry.route(&settings, caller.parse().ok().as_ref(), &mut doubts) {
            Ok(route) => route.map_or("the caller's".into(), String::from),
            Err(fault) => fault.code,
        };
        (shown, doubts.len())
    }

    #[test]
    fn provider_model_and_effort_are_each_optional() {
        for (entry, expected) in [
            ("", "the caller's"),
            ("model: inherit", "the caller's"),
            ("provider: B", "B/big"),
            ("model: small", "A/small"),
            ("provider: B, model: vendor/small", "B/vendor/small"),
            ("provider: A, model: big", "A/big$high"),
            ("reasoningEffort: low", "A/big$low"),
            ("model: B/small$max", "B/small$max"),
            ("model: opus, reasoningEffort: low", "B/large$low"),
            ("provider: C", "unknown-provider"),
            ("model: C/small", "unknown-provider"),
        ] {
            assert_eq!(route(entry, "A/big$high"), (expected.into(), 0), "{entry}");
        }
        assert_eq!(route("model: small", "").0, "no-model");
    }

    #[test]
    fn a_guess_about_the_model_is_said_aloud() {
        assert_eq!(route("model: sonnet", "A/big"), ("the caller's".into(), 1));
        assert_eq!(route("model: B/small", "A/vendor/big"), ("B/small".into(), 1));
        assert_eq!(route("model: other/small", "A/vendor/big"), ("A/other/small".into(), 0));
    }
}
