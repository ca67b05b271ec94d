//! Roles that depend on another's value: `when` skips one, and `forEach` gives it an instance for each item.

use serde_json::Value;
use teamcell_contract::{Attempt, Ended, Record, RoleStatus, Skipped, ValuePath, Verdict, spelling};

use super::{
    Transition,
    state::{Instance, Role, State},
};
use crate::{
    team::value::{instance_name, is_true, part, plain},
    text::{excerpt, fair_limit, truncate},
};

const ITEM_CHARS: usize = 200;
const REASON_CHARS: usize = 1000;

impl Transition<'_> {
    /// Takes a role with `forEach`, which waits for nothing, one step further.
    pub fn fan(&mut self, role: usize) {
        let (state, name) = (&*self.state, self.state.name(role).to_owned());
        if state.roles[role].is_fanned {
            if state.workers(role).rev().all(|instance| state.roles[instance].status.is_settled()) {
                self.record(Record::Join { role: name });
            }
            return;
        }
        let limit = state.spec.limits.max_items;
        match state.list_of(role).map(Vec::len) {
            Ok(items) if items <= limit => self.record(Record::Fan { role: name, items }),
            Ok(items) => {
                let fix = "raise `limits.maxItems` in config.yaml, and resume";
                self.skip(role, Skipped::Failed, format!("its list has {items} items and the limit is {limit}; {fix}"));
            }
            Err(why) => self.skip(role, Skipped::Failed, why),
        }
    }
}

impl State {
    pub fn value_of(&self, role: usize) -> Option<&Value> {
        self.roles[role].submission.as_ref().filter(|_| self.spec_of(role).output.is_some())
    }

    fn value_at(&self, ValuePath { role, keys }: &ValuePath) -> &Value {
        self.positions.get(role).and_then(|&role| self.value_of(role)).map_or(&Value::Null, |value| part(value, keys))
    }

    fn list_of(&self, role: usize) -> Result<&Vec<Value>, String> {
        let path = self.spec_of(role).for_each.as_ref().ok_or("it has no `forEach`")?;
        self.value_at(path).as_array().ok_or_else(|| format!("{} is no list", spell(path)))
    }

    /// Whether the role has no purpose without `need`: it reviews it, or names its value.
    pub fn rests_on(&self, role: usize, need: usize) -> bool {
        let spec = self.spec_of(role);
        let mut names =
            spec.for_each.iter().chain(&spec.when).map(|path| &path.role).chain(spec.reviews.iter().map(|it| &it.role));
        names.any(|name| name == self.name(need))
    }

    /// Why a member whose needs have all settled is skipped, if it is.
    pub fn needless(&self, role: usize) -> Option<String> {
        let needs = &self.graph.needs[role];
        let skipped: Vec<usize> =
            needs.iter().copied().filter(|&need| self.roles[need].status == RoleStatus::Skipped).collect();
        if !skipped.is_empty()
            && (skipped.len() == needs.len() || skipped.iter().any(|&need| self.rests_on(role, need)))
        {
            return Some(format!("{} did not have to work", self.names(skipped)));
        }
        let path = self.spec_of(role).when.as_ref()?;
        let value = self.value_at(path);
        (!is_true(value)).then(|| format!("{} is {value}", spell(path)))
    }

    /// If an instance and the member `other` work on the same list, that member's instance for the same item.
    pub fn partner(&self, role: usize, other: usize) -> Option<usize> {
        let index = self.roles[role].instance.as_ref()?.index;
        self.roles[other]
            .instances
            .get(index)
            .copied()
            .filter(|_| self.spec_of(role).for_each == self.spec_of(other).for_each)
    }

    /// An instance whose item is still the same keeps its work.
    pub fn fan_out(&mut self, at: u64, role: usize) -> Result<(), String> {
        let mut instances = Vec::new();
        for (index, item) in self.list_of(role)?.clone().into_iter().enumerate() {
            let name = instance_name(self.name(role), index);
            let position = *self.positions.entry(name.clone()).or_insert(self.roles.len());
            if position == self.roles.len() {
                self.roles.push(Role { name, ..Role::default() });
            } else if self.member_of(position) != role || self.running.contains(&position) {
                return Err(format!("{name:?} cannot begin anew"));
            }
            if self.item_of(position) != Some(&item) {
                let instance = &mut self.roles[position];
                instance.reopen();
                (instance.work, instance.feedback, instance.inbox) = Default::default();
                instance.instance = Some(Instance { of: role, index, item });
            }
            instances.push(position);
        }
        self.touched.extend(instances.iter().chain([&role]));
        let own = &mut self.roles[role];
        own.attempts.push(Attempt { started_at: at, ended_at: None, status: None });
        (own.instances, own.is_fanned) = (instances, true);
        let inbox = std::mem::take(&mut own.inbox);
        Vec::from_iter(self.workers(role)).into_iter().for_each(|it| self.roles[it].inbox.extend_from_slice(&inbox));
        Ok(())
    }

    pub fn join(&mut self, at: u64, role: usize) {
        let all = || self.workers(role).map(|instance| &self.roles[instance]);
        let unfinished: Vec<&Role> = all().filter(|it| it.status != RoleStatus::Completed).collect();
        let (status, ended) = match &unfinished[..] {
            [] => (RoleStatus::Completed, Ended::Completed),
            some if some.iter().all(|it| it.status == RoleStatus::Cancelled) => {
                (RoleStatus::Cancelled, Ended::Cancelled)
            }
            _ => (RoleStatus::Failed, Ended::Failed),
        };
        let reasons: Vec<String> = unfinished.iter().map(|it| format!("{}: {}", it.name, it.reason)).collect();
        let count = format!("{} of {} did not complete. {}", reasons.len(), all().count(), reasons.join("; "));
        let reason = if reasons.is_empty() { String::new() } else { excerpt(&count, REASON_CHARS) };
        let objects = all().any(|it| it.verdict == Some(Verdict::Revise));
        let passes = self.is_judge(role) && unfinished.is_empty();
        let verdict = objects.then_some(Verdict::Revise).or(passes.then_some(Verdict::Pass));
        let values = self.workers(role).map(|instance| self.value_of(instance).cloned().unwrap_or_default());
        let (submission, output) =
            (self.spec_of(role).output.as_ref().map(|_| values.collect()), self.results(role, usize::MAX));

        let own = &mut self.roles[role];
        (own.status, own.reason, own.verdict, own.submission, own.output) =
            (status, reason, verdict, submission, output);
        own.is_fanned = false;
        own.attempts.last_mut().into_iter().for_each(|last| (last.ended_at, last.status) = (Some(at), Some(ended)));
        self.touch_around(role);
    }

    /// What each instance handed over, in order. Their texts share the limit, so that none is left out.
    pub fn results(&self, role: usize, limit: usize) -> String {
        let each = fair_limit(self.workers(role).map(|it| self.roles[it].output.chars().count()).collect(), limit);
        let result = |instance: usize| {
            let (own, item) = (&self.roles[instance], self.item_of(instance).map(plain).unwrap_or_default());
            let text = match own.status {
                RoleStatus::Completed => truncate(&own.output, each.max(ITEM_CHARS)).into(),
                _ if own.verdict.is_some() => {
                    format!("{}\n\n{}", own.reason, truncate(&own.output, each.max(ITEM_CHARS)))
                }
                _ => own.reason.clone(),
            };
            let state = own.verdict.map_or_else(|| spelling(&own.status), |verdict| spelling(&verdict));
            format!("### {} ({state}): {}\n\n{text}", own.name, excerpt(&item, ITEM_CHARS))
        };
        let results: Vec<String> = self.workers(role).map(result).collect();
        if results.is_empty() { "Its list was empty.".into() } else { results.join("\n\n") }
    }
}

fn spell(ValuePath { role, keys }: &ValuePath) -> String {
    keys.iter().fold(role.clone(), |path, key| path + "." + key)
}
