//! What the coordinator tells a role between turns: that it goes round in circles, or that its turns run out.

use teamcell_contract::Entry;

use super::state::Work;

const TOLD_AFTER: usize = 3;
const FAILED_AFTER: usize = 10;
/// The longest circle that is noticed, in turns.
const LONGEST_CIRCLE: usize = 3;
/// The most turns that are left at the first warning.
const WARNED_AT: usize = 3;

impl Work {
    /// Why the role is given no further turn, if so.
    pub fn exhaustion(&self, max_turns: usize) -> Option<String> {
        if self.repeats() >= FAILED_AFTER {
            return Some(format!(
                "it was in a loop: the same calls had the same results {FAILED_AFTER} times in a row"
            ));
        }
        (self.turns >= max_turns).then(|| format!("it used all {max_turns} of its turns (maxTurns) without finishing"))
    }

    /// What to say before the next request, unless that has been said.
    pub fn notice(&self, max_turns: usize) -> Option<String> {
        if self.turns == 0 || matches!(self.history.last(), None | Some(Entry::Notice { .. })) {
            return None;
        }
        let (left, repeats) = (max_turns.saturating_sub(self.turns), self.repeats());
        let handover = "hand over what you have, and begin with NOT DONE if the work is unfinished";
        match left {
            0 => None,
            1 => Some(format!("This is your last turn. Finish now: {handover}.")),
            _ if repeats >= TOLD_AFTER => Some(format!(
                "You have made the same calls {repeats} times in a row, with the same results. Do something else. If \
                 you cannot, finish: {handover}. At {FAILED_AFTER} times, you have failed."
            )),
            _ if left == WARNED_AT.min(max_turns / 4) => {
                Some(format!("You have {left} turns left, this one included. By the last, {handover}."))
            }
            _ => None,
        }
    }

    /// How many times in a row the latest turn, or the latest few, had the same calls and results.
    fn repeats(&self) -> usize {
        let (mut turns, mut said) = (Vec::new(), Vec::new());
        for entry in self.history.iter().rev() {
            match entry {
                _ if turns.len() == self.turns.min(FAILED_AFTER * LONGEST_CIRCLE) => break,
                Entry::ToolEnd(result) => said.push(&result.content),
                Entry::Reply(reply) if reply.calls.is_empty() => break,
                Entry::Reply(reply) => {
                    // Calls that ran side by side end in any order.
                    said.sort();
                    said.extend(reply.calls.iter().flat_map(|call| [&call.name, &call.arguments]));
                    turns.push(std::mem::take(&mut said));
                }
                _ => {}
            }
        }
        let times = |circle: usize| {
            let rounds = turns.chunks_exact(circle).enumerate();
            rounds.take_while(|(at, round)| *at == 0 || **round == turns[..circle]).count()
        };
        (1..=LONGEST_CIRCLE).map(times).max().unwrap_or(0)
    }
}
