//! How each record changes the state. A record that breaks the journal's invariant is refused: each end matches one
//! open start, no run ends with a role open, and nothing starts between an end and a resume.

use teamcell_contract::{
    Approval, Attempt, Consequence, Ended, Entry, FailedRequest, FailureClass, Outcome, PLAN, Question, Record,
    RoleStatus, Route, RunStatus, Skipped, Usage,
};

use super::{
    failover::model_key,
    state::{Answer, Feedback, Role, Stage, State, Work},
};
use crate::{cell::conversation::history::compact, problem::Problem, team::spending::Pricing};

impl State {
    pub fn fold(&mut self, at: u64, record: Record) -> Result<(), String> {
        let is_task = matches!(record, Record::TaskStart(_) | Record::TaskEnd(_));
        self.ledger.is_fresh &= !matches!(
            record,
            Record::Turn { .. } | Record::Approval { .. } | Record::CheckEnd { .. } | Record::Resume(_)
        );
        let is_abandoned = matches!(
            (&self.end, &record),
            (Some((RunStatus::Paused, _)), Record::End { status: RunStatus::Cancelled, .. })
        );
        if self.end.is_some()
            && !is_task
            && !is_abandoned
            && !matches!(record, Record::Resume(_) | Record::Switch { .. })
        {
            return Err("only a resume may follow the run's end".into());
        }
        match record {
            Record::Plan(_) | Record::PlanRejected { .. } if self.plan.is_some() || !self.running.is_empty() => {
                return Err("a plan is judged only before the members start, and while no role is open".into());
            }
            Record::RoleStart { role, .. } if self.plan.is_some() == (role == PLAN) => {
                return Err(format!("{role:?} starts on the wrong side of the plan"));
            }
            Record::Plan(plan) => {
                (self.planned_needs, self.graph) = self.graph_with(&plan.assignments)?;
                for assignment in plan.assignments.iter().filter(|_| self.follow_ups.is_empty()).collect::<Vec<_>>() {
                    let role = self.find(&assignment.role)?;
                    self.roles[role].assignment = assignment.task.clone();
                }
                self.plan = Some(plan);
                self.touched.extend(self.members());
            }
            Record::HandOut => {
                let assignments = self.plan.as_ref().ok_or("there is no plan to hand out")?.assignments.clone();
                self.handed_out = self.follow_ups.len();
                self.hand_out(&assignments)?;
            }
            Record::Replan => self.plan_again(),
            Record::Fan { role, .. } => self.fan_out(at, self.find_with(&role, RoleStatus::Pending)?)?,
            Record::Join { role } => self.join(at, self.find_with(&role, RoleStatus::Pending)?),
            Record::Say(say) => self.hear(say)?,
            Record::Message { role, text } => {
                let position = self.find_with(&role, RoleStatus::Pending)?;
                self.roles[position].inbox.clear();
                self.roles[position].work.tell(text);
            }
            Record::Question(Question { role, question }) => {
                let position = self.find(&role)?;
                self.questions.insert(position, question);
                self.asking.insert(position);
                self.unput.remove(&position);
            }
            Record::QuestionEnd { role, answer } => self.end_question(self.find(&role)?, answer),
            Record::PlanRejected { reason } => {
                let planner = self.planner();
                let planner = &mut self.roles[planner];
                let previous = planner.submission.take().map_or(planner.output.clone(), |plan| plan.to_string());
                planner.send_back(Feedback { previous, findings: reason });
            }
            Record::RoleStart { role, attempt, routing } => {
                let position = self.find_with(&role, RoleStatus::Pending)?;
                let role = &mut self.roles[position];
                if attempt as usize != role.attempts.len() + 1 {
                    return Err(format!("attempt {attempt} of {:?} is out of order", role.name));
                }
                if role.work.history.is_empty() {
                    role.work.follow_ups = self.follow_ups.len();
                }
                role.attempts.push(Attempt { started_at: at, ended_at: None, status: None });
                (role.status, role.routing, role.reason) = (RoleStatus::Running, Some(routing), String::new());
                self.ready.remove(&position);
                self.running.insert(position);
                if self.is_member(position) {
                    self.verification = Stage::Answered;
                }
            }
            Record::Route { role, routing } => {
                let role = self.open(&role)?;
                (role.routing, role.work.shed) = (Some(routing), 0);
            }
            Record::Turn { role, usage, served_model, message, cost, seems_cut } => {
                let model = self.spend(&role, usage, cost)?;
                self.cutting.extend(seems_cut.then_some(model));
                let role = self.open(&role)?;
                role.served_model = served_model;
                (role.work.turns, role.work.shed) = (role.work.turns + 1, 0);
                role.work.delegations.clear();
                role.work.failover.succeeded();
                role.work.history.extend(message.map(Entry::Reply));
            }
            Record::Compact { role, compaction, usage, cost } => {
                self.spend(&role, usage, cost)?;
                let work = &mut self.open(&role)?.work;
                compact(&mut work.history, &compaction);
                work.shed = 0;
            }
            Record::Failure { role, class, message, consequence, usage, cost } => {
                let model = self.spend(&role, usage, cost)?;
                let position = self.find(&role)?;
                let role = &mut self.roles[position];
                let route = role.routing.as_ref().and_then(|routing| routing.route.clone());
                role.work.failover.failed(&mut self.bench, route.as_ref(), &consequence, &message);
                match consequence {
                    Consequence::Shed { results } => role.work.shed = results,
                    Consequence::UseResponses => drop(self.switched.insert(model)),
                    Consequence::Fail => role.work.fatal = Some(message.clone()),
                    _ => {}
                }
                role.failures.push(FailedRequest { at, route, class, message, consequence });
            }
            Record::ToolStart { role, id, name, path } => {
                self.open(&role)?.work.history.push(Entry::ToolStart);
                self.mark(self.find(&role)?, &id, &name, path);
            }
            Record::ToolEnd { role, result } => {
                self.ledger.end_call(&self.place_of(self.find(&role)?), &role, Some(&result));
                let work = &mut self.open(&role)?.work;
                work.delegations.retain(|delegation| delegation.call != result.id);
                work.history.push(Entry::ToolEnd(result));
            }
            Record::Notice { role, text, heard } => {
                let role = self.open(&role)?;
                role.inbox.retain(|_| !heard);
                role.work.history.push(Entry::Notice { text });
            }
            Record::Delegating { role, delegation } => {
                self.children.push(delegation.run.clone());
                self.open(&role)?.work.delegations.push(delegation);
            }
            Record::Delegated { role, run, usage, cost, cost_is_partial } => {
                self.open(&role)?.has_unpriced |= cost_is_partial;
                self.charge(&role, usage, cost)?;
                let charged = self.delegated.entry(run).or_default();
                charged.0 += usage;
                charged.1 += cost.unwrap_or(0.0);
            }
            Record::SideRequest { role, route, usage, cost } => {
                self.charge(&role, usage, cost.or(self.cost_of(&route, usage)))?
            }
            Record::RoleEnd { role, attempt, outcome } => self.close(at, &role, attempt, outcome)?,
            Record::Answer { role, outcome } => {
                let position = self.find_with(&role, RoleStatus::Running)?;
                self.ledger.end_call(&self.place_of(position), &role, None);
                self.answers.insert(position, Answer { outcome, stage: Stage::Answered });
            }
            Record::CheckStart { role } => self.advance_check(&role, Stage::Checking)?,
            Record::CheckEnd { role, status, output } => self.advance_check(&role, Stage::Checked(status, output))?,
            Record::CheckReturn { role, message } => {
                self.return_to(self.find_with(&role, RoleStatus::Completed)?, message)
            }
            // An undo or an apply takes no part of the run's time.
            Record::TaskStart(chore) => return self.begin_chore(chore),
            Record::TaskEnd(found) => return self.end_chore(*found),
            Record::Skip { role, status, reason } => {
                let position = self.find_with(&role, RoleStatus::Pending)?;
                let status = match status {
                    Skipped::Blocked => RoleStatus::Blocked,
                    Skipped::Skipped => RoleStatus::Skipped,
                    Skipped::Failed => RoleStatus::Failed,
                    _ => RoleStatus::Cancelled,
                };
                self.questions.remove(&position);
                self.unput.remove(&position);
                (self.roles[position].status, self.roles[position].reason) = (status, reason);
                self.ready.remove(&position);
                self.asking.remove(&position);
                self.touch_around(position);
            }
            Record::Revise { role } => self.revise(&role)?,
            Record::Approval { subject, state, reason } => {
                let position = self.find(&subject)?;
                (self.roles[position].approval, self.roles[position].objection) = (Some(state), reason);
                if state == Approval::Asked {
                    self.asking.insert(position)
                } else {
                    self.asking.remove(&position)
                };
                self.touch_around(position);
            }
            Record::Switch { role, route } => {
                self.chosen.retain(|key, _| role.as_ref().is_some_and(|role| role != key));
                self.chosen.extend(route.map(|route| (role.unwrap_or_default(), route)));
                return Ok(());
            }
            Record::Refusal(refusal) => self.refusals.push(refusal),
            Record::Cancel { reason } => self.cancelling = Some(reason),
            Record::End { status, reason } => {
                if let Some(&open) = self.running.first() {
                    return Err(format!("the run ends while {:?} is open", self.name(open)));
                }
                self.end = Some((status, reason));
                if is_abandoned {
                    return Ok(());
                }
            }
            Record::Resume(resume) => {
                self.resume(resume)?;
                // The attempts that a dead process left open end when it was last heard of.
                return Ok(());
            }
            _ => return Err("the record is not known here".into()),
        }
        self.updated_at = self.updated_at.max(at);
        Ok(())
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        self.positions.get(name).copied().ok_or_else(|| format!("{name:?} is not a role of this run"))
    }

    /// The role that a person has named. `plan` is the planner, unless a member has that name.
    pub fn named(&self, name: &str) -> Result<usize, Problem> {
        let found = self.positions.get(name).or(self.positions.get(PLAN).filter(|_| name == "plan"));
        found.copied().ok_or_else(|| {
            let fix = teamcell_yaml::suggest(name, self.members().map(|member| self.name(member)));
            Problem::invalid("unknown-role", format!("the run has no role {name:?}; {fix}"))
        })
    }

    pub fn find_with(&self, name: &str, status: RoleStatus) -> Result<usize, String> {
        let position = self.find(name)?;
        match self.roles[position].status {
            found if found == status => Ok(position),
            found => Err(format!("{name:?} is {found:?} where it should be {status:?}")),
        }
    }

    fn open(&mut self, name: &str) -> Result<&mut Role, String> {
        let position = self.find_with(name, RoleStatus::Running)?;
        Ok(&mut self.roles[position])
    }

    /// Charges a request of the role's own, and returns its model.
    fn spend(&mut self, name: &str, usage: Usage, cost: Option<f64>) -> Result<String, String> {
        let route = self.route_of(self.find(name)?);
        let (model, cost) = (model_key(route), cost.or_else(|| self.cost_of(route?, usage)));
        if cost.is_none() && usage.total() > 0 && !usage.estimated {
            self.unpriced.insert(model.clone());
        }
        self.charge(name, usage, cost).map(|()| model)
    }

    /// For a record without a cost. The shipped prices change from one release to the next, so they play no part.
    fn cost_of(&self, route: &Route, usage: Usage) -> Option<f64> {
        self.provider(Some(route))?.prices.get(&route.model).map(|price| price.of(usage))
    }

    fn charge(&mut self, name: &str, usage: Usage, cost: Option<f64>) -> Result<(), String> {
        let position = self.find_with(name, RoleStatus::Running)?;
        let role = &mut self.roles[position];
        role.has_unpriced |= cost.is_none() && usage.total() > 0;
        role.usage += usage;
        self.usage += usage;
        if let Some(cost) = cost {
            *role.cost.get_or_insert(0.0) += cost;
            self.cost += cost;
        }
        Ok(())
    }

    fn close(&mut self, at: u64, name: &str, attempt: u32, outcome: Outcome) -> Result<(), String> {
        let position = self.find_with(name, RoleStatus::Running)?;
        self.ledger.end_call(&self.place_of(position), name, None);
        let stage = self.answers.remove(&position).map(|answer| answer.stage);
        let may_go_on = self.may_be_sent_back(position);
        let role = &mut self.roles[position];
        let is_last = attempt as usize == role.attempts.len();
        let open = role
            .attempts
            .last_mut()
            .filter(|_| is_last)
            .ok_or_else(|| format!("attempt {attempt} of {name:?} is not open"))?;
        open.ended_at = Some(if outcome.status == Ended::Interrupted { self.updated_at } else { at });
        open.status = Some(outcome.status);
        role.status = match outcome.status {
            Ended::Completed => RoleStatus::Completed,
            Ended::Failed => RoleStatus::Failed,
            Ended::Cancelled => RoleStatus::Cancelled,
            _ => RoleStatus::Pending,
        };
        let lacks_model =
            role.work.fatal.is_some() && role.failures.last().is_some_and(|last| last.class == FailureClass::Model);
        match outcome.status {
            Ended::Crashed => role.work.crashes += 1,
            Ended::Cancelled => role.interrupted = self.cancelling.is_some(),
            // A retry that finished no turn shows that the conversation itself is at fault, so the next starts anew.
            // A model that is not served shows nothing of the kind.
            Ended::Failed if outcome.continues && (role.work.turns > 0 || lacks_model || stage.is_some()) => {
                role.work.renew()
            }
            Ended::Completed if may_go_on => {}
            // What a person has said follows as a message.
            Ended::Returned if outcome.message.is_empty() => role.work.is_over = true,
            Ended::Returned => {
                match stage {
                    None => role.slips += 1,
                    Some(Stage::Rebased(_)) => (role.has_conflicted, role.slips) = (true, 0),
                    Some(_) => (role.returns, role.slips) = (role.returns + 1, 0),
                }
                role.work.tell(outcome.message);
            }
            Ended::Completed | Ended::Failed => role.work = Work::default(),
            _ => {}
        }
        (role.output, role.reason) = (outcome.output, outcome.reason);
        (role.verdict, role.submission) = (outcome.verdict, outcome.submission);
        (role.held, role.admitted) = (outcome.held, outcome.admitted);
        if outcome.status == Ended::Completed && may_go_on {
            self.keep_conversation(position);
        }
        self.running.remove(&position);
        self.touch_around(position);
        Ok(())
    }

    pub fn touch_around(&mut self, role: usize) {
        self.touched.extend(self.roles[role].instance.iter().flat_map(|instance| [role, instance.of]));
        if let Some(waiters) = self.graph.waiters.get(role) {
            self.touched.extend(waiters.iter().chain([&role]));
        }
    }
}
