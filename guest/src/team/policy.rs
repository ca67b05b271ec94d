//! Which tools a role gets: its own policy, cut down to the operator's ceiling.

use globset::GlobBuilder;
use teamcell_contract::{ASK_USER, Access, Allow, Fault, Feature, HostTool, Role, Terms};
use teamcell_yaml::suggest;

/// The tools that every host has, each with what the operator must allow for it. `skill` is always admitted.
const ROLE_TOOLS: [(&str, Option<Allow>); 6] = [
    ("read", None),
    ("glob", None),
    ("grep", None),
    ("write", Some(Allow::Write)),
    ("edit", Some(Allow::Write)),
    ("bash", Some(Allow::Shell)),
];
const SKILL: &str = "skill";
/// The tools that change nothing.
pub const READING: [&str; 5] = ["read", READ_IMAGE, "glob", "grep", SKILL];
/// A cell's conversation has it, for a role that lists it. A host that holds conversations may have its own.
pub const READ_IMAGE: &str = "read_image";
/// The roster's tools. A host that holds conversations lists them among its own; any other runs them as extra tools.
pub const DELEGATION: [&str; 2] = ["delegate", "list_subagents"];
/// The tools by which a team's roles change their routes. Hosts have them as they have the roster's.
pub const ROUTING: [&str; 4] = ["team_model_list", "team_model_set", "team_model_reset", "team_model_default"];
/// A host has it once its operator grants a host.
const WEB_FETCH: &str = "web_fetch";
/// Begins `mcp__SERVER__TOOL`. In a policy, such a name may hold `*`.
const MCP: &str = "mcp__";
const EXTRA: [&str; 6] = [DELEGATION[0], DELEGATION[1], ROUTING[0], ROUTING[1], ROUTING[2], ROUTING[3]];

pub struct Ceiling<'a> {
    pub allow: &'a [Allow],
    pub host_tools: &'a [HostTool],
    /// Whether the operator could grant hosts and servers.
    pub may_grow: bool,
}

/// One role's tools.
#[derive(Debug, Default, PartialEq)]
pub struct Granted {
    pub tools: Vec<String>,
    pub workspace: Option<Access>,
    /// Narrows a writable workspace to these folders.
    pub writes: Option<Vec<String>>,
    /// What the role would use if the operator allowed it.
    pub withheld: Vec<Allow>,
    /// Whether it can ask a person.
    pub asks: bool,
    pub warnings: Vec<Fault>,
}

impl<'a> Ceiling<'a> {
    pub fn of(terms: &'a Terms) -> Self {
        Self { allow: &terms.allow, host_tools: &terms.host_tools, may_grow: terms.features.contains(&Feature::Grants) }
    }

    /// Refuses a tool that the host describes under a name which is taken.
    pub fn check(&self) -> Result<(), Fault> {
        let described = self.host_tools.iter().filter(|tool| tool.parameters.is_some()).map(|tool| &tool.name);
        // The tools by which roles submit are the component's.
        let is_taken = |name: &&String| {
            name.starts_with("submit_") || self.known().filter(|known| same_tool(known, name)).count() > 1
        };
        match described.into_iter().find(is_taken) {
            Some(name) => {
                Err(Fault::new(&[], "duplicate-tool", format!("the host's tool {name:?} has another's name")))
            }
            None => Ok(()),
        }
    }

    /// Every tool that a role can name on this host.
    pub fn known(&self) -> impl Iterator<Item = &str> {
        let of_host = self.host_tools.iter().map(|tool| tool.name.as_str());
        ROLE_TOOLS
            .iter()
            .map(|tool| tool.0)
            .chain([SKILL])
            .chain(of_host)
            .chain(self.extra().iter().copied())
            .chain((!self.extra().is_empty()).then_some(READ_IMAGE))
            .chain(self.has_ours(ASK_USER).then_some(ASK_USER))
    }

    /// A host may have had a tool of this name first.
    fn has_ours(&self, name: &str) -> bool {
        self.host_tools.iter().all(|tool| tool.name != name)
    }

    /// The tools that a role gets as `extra_tools`, if it lists them.
    pub fn extra(&self) -> &[&str] {
        if self.host_tools.iter().all(|tool| tool.parameters.is_some()) { &EXTRA } else { &[] }
    }

    /// The tools that a role which is limited by `deny` or `writes` does not get with the rest.
    pub fn unknown(&self) -> impl Iterator<Item = &str> {
        self.host_tools.iter().filter(|tool| tool.unknown).map(|tool| tool.name.as_str())
    }

    /// Whether a name in a policy means any tool here.
    pub fn has(&self, typed: &str) -> bool {
        self.known().any(|tool| same_tool(tool, typed))
    }

    /// What the operator has yet to grant for a tool that is not here. A server that is here has no further tools.
    fn would_need(&self, typed: &str) -> Option<Allow> {
        if typed.eq_ignore_ascii_case(WEB_FETCH) {
            return Some(Allow::Web);
        }
        let rest = typed.strip_prefix(MCP)?;
        let is_here = |(server, _): (&str, &str)| self.has(&format!("{MCP}{server}__*"));
        (rest.contains('*') || !is_here(rest.split_once("__")?)).then_some(Allow::Mcp)
    }

    /// A fault's path starts at the role.
    pub fn grant(&self, role: &Role) -> Result<Granted, Fault> {
        let mut granted = Granted::default();
        let known = || self.known();
        let unknown = |key: &str, names: &[String]| -> Vec<Fault> {
            let strangers =
                names.iter().enumerate().filter(|(_, name)| !self.has(name) && self.would_need(name).is_none());
            let fault = |(index, name): (usize, &String)| {
                let fix = suggest(name, known());
                let message = format!("role {:?} has {name:?} in `{key}`, which is not a tool here; {fix}", role.name);
                Fault::new(&[&key, &index], "unknown-tool", message)
            };
            strangers.map(fault).collect()
        };
        if let Some(fault) = role.tools.iter().flat_map(|tools| unknown("tools", tools)).next() {
            return Err(fault);
        }
        granted.warnings = unknown("deny", &role.deny);

        granted.writes = writes(role)?;
        let writes_nowhere = granted.writes.as_ref().is_some_and(Vec::is_empty);
        let named = |list: &[String], tool: &str| list.iter().any(|name| same_tool(tool, name));
        let wants = |tool: &str, by_default: bool| {
            role.tools.as_ref().map_or(by_default, |tools| named(tools, tool)) && !named(&role.deny, tool)
        };
        for (tool, needs) in ROLE_TOOLS.into_iter().filter(|(tool, _)| wants(tool, true)) {
            match needs {
                Some(Allow::Write) if writes_nowhere => {}
                Some(needed) if !self.allow.contains(&needed) => granted.withheld.push(needed),
                _ => {
                    granted.tools.push(tool.into());
                    if needs == Some(Allow::Write) {
                        granted.workspace = Some(Access::Write);
                    }
                    granted.workspace.get_or_insert(Access::Read);
                }
            }
        }
        if !self.extra().is_empty() && wants(READ_IMAGE, false) {
            granted.tools.push(READ_IMAGE.into());
            granted.workspace.get_or_insert(Access::Read);
        }
        let lacking = role.tools.iter().flat_map(|tools| tools.iter()).filter(|name| self.may_grow && !self.has(name));
        granted.withheld.extend(lacking.filter_map(|name| self.would_need(name)));
        granted.asks = self.has_ours(ASK_USER) && wants(ASK_USER, false);
        granted.withheld.sort();
        granted.withheld.dedup();
        if granted.workspace != Some(Access::Write) {
            granted.writes = None;
        }
        if !role.skills.is_empty() {
            granted.tools.push(SKILL.into());
        }
        let own = |name: &str| name == SKILL || ROLE_TOOLS.iter().any(|tool| tool.0 == name);
        let of_host = self.host_tools.iter().filter(|tool| !own(&tool.name) && wants(&tool.name, !tool.on_request));
        granted.tools.extend(of_host.map(|tool| tool.name.clone()));
        granted.tools.extend(self.extra().iter().filter(|tool| wants(tool, false)).map(|tool| tool.to_string()));
        Ok(granted)
    }
}

/// Whether a policy keeps anything from its role.
pub fn restricts(policy: &Role) -> bool {
    policy.tools.is_some() || policy.writes.is_some() || !policy.deny.is_empty()
}

pub fn same_tool(tool: &str, typed: &str) -> bool {
    let pattern = || GlobBuilder::new(typed).case_insensitive(true).build().ok();
    let is_pattern = typed.starts_with(MCP) && typed.contains('*') && tool.starts_with(MCP);
    tool.eq_ignore_ascii_case(typed)
        || (is_pattern && pattern().is_some_and(|glob| glob.compile_matcher().is_match(tool)))
}

/// The role's `writes`, without folders that lie inside another of them. The empty folder is the whole workspace.
fn writes(role: &Role) -> Result<Option<Vec<String>>, Fault> {
    let Some(typed) = &role.writes else { return Ok(None) };
    let folders: Result<Vec<String>, String> = typed.iter().map(|folder| write_folder(folder)).collect();
    let mut folders = folders.map_err(|why| Fault::new(&[&"writes"], "invalid-writes", why))?;
    folders.sort();
    let mut outermost: Vec<String> = Vec::new();
    for folder in folders {
        if !outermost.iter().any(|outer| holds(outer, &folder)) {
            outermost.push(folder);
        }
    }
    Ok(Some(outermost))
}

/// Reads one entry of `writes`, so that `./docs/`, `docs/**` and `docs` are the same folder.
pub fn write_folder(typed: &str) -> Result<String, String> {
    let path = typed.replace('\\', "/");
    let mut parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    parts.pop_if(|last| *last == "**");
    let is_folder = |part: &&str| *part != ".." && !part.contains([':', '*', '?', '\0']);
    if path.is_empty() || path.starts_with(['/', '~']) || !parts.iter().all(is_folder) {
        return Err(format!("{typed:?} in `writes` must be a folder or a file inside the workspace, such as `docs`"));
    }
    Ok(parts.join("/"))
}

/// Whether the folder `outer` is, or holds, `inner`.
pub fn holds(outer: &str, inner: &str) -> bool {
    super::spelling::beneath(inner, outer).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grant(role: &str, allow: &[Allow]) -> Result<Granted, Fault> {
        Ceiling { allow, host_tools: &[], may_grow: false }.grant(&teamcell_yaml::parse(role).unwrap())
    }

    #[test]
    fn the_ceiling_cuts_a_policy_and_says_what_it_withheld() {
        let capped = grant("tools: [read, write, bash]", &[]).unwrap();
        assert_eq!((capped.tools, capped.workspace), (vec!["read".into()], Some(Access::Read)));
        assert_eq!(capped.withheld, [Allow::Write, Allow::Shell]);
        let allowed = grant("tools: [read, write, bash]", &[Allow::Write]).unwrap();
        assert_eq!((allowed.workspace, allowed.withheld), (Some(Access::Write), vec![Allow::Shell]));
    }

    #[test]
    fn writes_are_normalised_and_an_empty_list_writes_nowhere() {
        let narrowed = grant("writes: [./docs/, docs/api, 'src/**', docs-old]", &[Allow::Write]).unwrap();
        assert_eq!(narrowed.writes.unwrap(), ["docs", "docs-old", "src"]);
        assert_eq!(grant("writes: []", &[Allow::Write]).unwrap().workspace, Some(Access::Read));
        for outside in ["../x", "/etc", "a/../../b", "C:\\x", "*.md"] {
            assert!(write_folder(outside).is_err(), "{outside}");
        }
    }
}
