//! An entry's file: its format, and the checks that need nothing but the file.

use easy_ext::ext;
use serde_json::Value;
use teamcell_contract::{Fault, List, Subagent, ToolFilter};

use crate::team::policy::same_tool;
use crate::{problem::Result, team::source::Source};

const VERSION: u32 = 1;
pub(super) const KEYS: [&str; 12] = [
    "description",
    "provider",
    "model",
    "reasoningEffort",
    "maxTokens",
    "subagentProvider",
    "persona",
    "toolFilter",
    "maxDepth",
    "backgroundMode",
    "enabled",
    "version",
];

/// Whether `key` is `known`, a misspelling of it, or another way of writing it, as `allowedTools` is of `allow`.
pub(super) fn resembles(key: &str, known: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(['-', '_'], "");
    let (key, known) = (letters(key), letters(known));
    key.starts_with(&known)
        || (key.len() <= 2 * known.len() && strsim::osa_distance(&key, &known) <= 1 + known.len() / 6)
}

#[ext(SubagentChecks)]
pub impl Subagent {
    /// Reads and checks an entry's file. The second part is its warnings.
    fn read(source: &Source) -> Result<(Subagent, Vec<String>)> {
        let mut entry: Self = source.parse()?;
        for text in [&mut entry.provider, &mut entry.model, &mut entry.reasoning_effort, &mut entry.subagent_provider] {
            *text = text.as_deref().map(str::trim).filter(|text| !text.is_empty()).map(Into::into);
        }
        entry.check().map_err(|fault| source.locate(fault))?;
        let warnings = entry.tool_filter.as_mut().map_or(Ok(Vec::new()), |filter| filter.check(source));
        let locate = |fault: Fault| source.locate(fault.under(&[&"toolFilter"]));
        Ok((entry, warnings.map_err(locate)?.into_iter().map(|fault| locate(fault).message).collect()))
    }

    fn check(&self) -> Result<(), Fault> {
        let wrong = |key: &str, message: &str| Err(Fault::new(&[&key], "invalid-subagent", message));
        let holds = |text: &Option<String>, bad: &dyn Fn(char) -> bool| text.iter().any(|text| text.contains(bad));
        let breaks_route = |c: char| c.is_whitespace() || c.is_control();
        if let Some(version) = self.version.filter(|version| *version != VERSION) {
            let message = format!("version {version} is not known to this teamcell, which reads version {VERSION}");
            Err(Fault::new(&[&"version"], "unsupported-version", message))
        } else if self.description.trim().is_empty() {
            wrong("description", "the `description` is blank; say what this subagent is for")
        } else if holds(&self.provider, &|c| breaks_route(c) || matches!(c, '/' | '$')) {
            wrong("provider", "`provider` is one name, without spaces, `/` or `$`; put the model in `model`")
        } else if holds(&self.model, &breaks_route) {
            wrong("model", "`model` holds a space; write the model's id")
        } else if holds(&self.reasoning_effort, &|c| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '_' | '-'))
            || self.reasoning_effort.iter().any(|effort| effort.starts_with(['.', '_', '-']))
        {
            wrong("reasoningEffort", "`reasoningEffort` is one word, such as `high`")
        } else {
            Ok(())
        }
    }
}

#[ext(FilterChecks)]
pub impl ToolFilter {
    fn admits(&self, tool: &str) -> bool {
        let names = |list: &List| list.iter().any(|name| same_tool(tool, name));
        self.allow.as_ref().is_none_or(names) && !names(&self.deny)
    }

    /// Drops the keys that mean nothing, and returns warnings. A key that was probably meant to limit tools is an
    /// error instead, since ignoring it would give more access than its author wanted.
    fn check(&mut self, source: &Source) -> Result<Vec<Fault>, Fault> {
        let mut warnings = Vec::new();
        for (key, value) in std::mem::take(&mut self.others) {
            let fix = teamcell_yaml::suggest(&key, ["allow", "deny"]);
            let fault = |verdict: &str| {
                Fault::new(&[&key], "invalid-subagent", format!("unknown key `{key}` in `toolFilter`{verdict}; {fix}"))
            };
            if ["allow", "deny"].iter().any(|known| resembles(&key, known)) && !value.is_null() {
                return Err(fault(""));
            }
            warnings.push(fault(" is ignored"));
        }
        let written = || source.parse::<Value>().is_ok_and(|file| file["toolFilter"].get("allow").is_some());
        if self.allow.is_none() && written() {
            let message = "`allow` is blank, so it sets no limit; write [] for no tools";
            warnings.push(Fault::new(&[&"allow"], "invalid-subagent", message));
        }
        Ok(warnings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(more: &str) -> Result<(Subagent, Vec<String>)> {
        Subagent::read(&Source { file: "a.yaml".into(), text: format!("description: d\n{more}") })
    }

    #[test]
    fn a_blank_value_is_an_absent_one_except_for_enabled() {
        let blank = "provider:\nmodel: ''\nmaxTokens:\npersona:\ntoolFilter:\nmaxDepth: null\nbackgroundMode: ~";
        assert_eq!(read(blank).unwrap(), read("").unwrap());
        assert!(read("enabled:").unwrap_err().message.starts_with("a.yaml:2: enabled"));
        assert!(!read("enabled: false").unwrap().0.is_enabled());
    }

    #[test]
    fn a_stray_key_in_the_filter_warns_but_a_misspelt_limit_is_refused() {
        let (entry, warnings) = read("toolFilter:\n  deny: [write]\n  comment: mine").unwrap();
        assert!(!entry.tool_filter.unwrap().admits("write"));
        assert!(warnings[0].starts_with("a.yaml:4: unknown key `comment`"), "{warnings:?}");
        assert!(read("toolFilter:\n  alow: [read]").unwrap_err().message.contains("did you mean `allow`"));
        assert!(read("toolFilter:\n  allow:").unwrap().1[0].contains("sets no limit"));
    }

    #[test]
    fn wrong_values_are_refused_at_their_line() {
        for line in
            ["maxDepth: -1", "maxTokens: many", "backgroundMode: later", "reasoningEffort: a b", "provider: a/b"]
        {
            assert!(read(line).unwrap_err().message.starts_with("a.yaml:2: "), "{line}");
        }
    }
}
