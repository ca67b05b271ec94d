//! Keeps a conversation inside its model's window. Each compaction costs the provider's cache, so one comes late and
//! frees much.

use std::collections::BTreeMap;

use teamcell_contract::{Compaction, Ending, Entry, Request, Usage};

use super::history::{kept, trim, weight};
use crate::text::truncate;

/// Shares of the window, in percent: where compaction begins, what it aims for, and the most that trimming may leave
/// without a summary.
const FULL: usize = 80;
const AIM: usize = 40;
const ENOUGH: usize = 60;
/// The summary's largest share of what it replaces, in percent.
const SUMMARY: usize = 30;
/// Less than this is not worth a request to sum up.
const LEAST_SUMMED_BYTES: usize = 2000;
/// Providers take requests of about twice this.
const MAX_IMAGE_BYTES: usize = 16 << 20;
/// No text has so many bytes to a token, so a server that counts so few has not read it all.
const CUT_BYTES_A_TOKEN: u64 = 8;
const LEAST_CUT_TOKENS: u64 = 1000;

pub const SUM_UP: &str = "This conversation is nearly too long, and its older turns will now be removed. Call no tool. \
    Write the notes that you need to go on without them: what you have done, with paths, what you have found, what \
    failed, and what is left to do. Your task and your skills stay, so do not repeat those. Be brief.";
const SUMMED_UP: &str =
    "Your earlier turns were removed to fit the context. Go on with your task. Your own notes on them:";
const LOST: &str = "Some of your earlier turns were removed to fit the context, and there are no notes on them. Check \
    what is already done before you go on with your task.";

/// What one cell has learnt of its models. A later cell learns it again.
#[derive(Default)]
pub struct Room {
    /// By model, the weight of a request that it found too long.
    refused: BTreeMap<String, usize>,
    /// The weight of the last request that was counted, and its tokens.
    measured: Option<(usize, u64)>,
    /// The weight of the last request, and whether it asked for a summary.
    pub last: Option<(usize, bool)>,
}

/// What to do before a request.
#[derive(Default)]
pub struct Plan {
    pub now: Option<Compaction>,
    /// How many of the oldest entries the model is then to sum up.
    pub sum_up: Option<usize>,
}

impl Room {
    /// `fixed` is the weight of the system prompt, the task and the tools.
    pub fn plan(&mut self, model: &str, send: &Request, fixed: usize, history: &[Entry]) -> Plan {
        let (total, is_refused) = (fixed + weight(history), send.shed > 0);
        if is_refused {
            self.refused.insert(model.into(), total);
        }
        let known = send.window.map(|tokens| (tokens as f64 * self.bytes_a_token()) as usize);
        let window = known.into_iter().chain(self.refused.get(model).copied()).min().unwrap_or(usize::MAX);
        let share = |percent: usize| window / 100 * percent;
        let (latest, trimmed) = (latest_turn(history), |entries| Some(Compaction { entries, summary: None }));
        if total <= share(FULL) {
            let images = history[..latest]
                .iter()
                .filter_map(|it| if let Entry::ToolEnd(it) = it { it.image.as_ref() } else { None });
            let is_heavy = images.map(|image| image.data.len()).sum::<usize>() > MAX_IMAGE_BYTES;
            return Plan { now: trimmed(latest).filter(|_| is_heavy), sum_up: None };
        }
        let mut left = total;
        for (end, saving) in savings(&history[..latest]) {
            left -= saving;
            if left <= share(AIM) {
                return Plan { now: trimmed(end), sum_up: None };
            }
        }
        let least = if is_refused { LEAST_SUMMED_BYTES } else { LEAST_SUMMED_BYTES.max(share(10)) };
        let is_summable = left > share(ENOUGH) && summable(&history[..latest], total - left) > least;
        if is_summable && is_refused && self.last.is_some_and(|(_, was_summary)| was_summary) {
            let half =
                turn_starts(&history[..latest]).find(|&start| start >= latest / 2 && start > 0).unwrap_or(latest);
            Plan { now: Some(Compaction { entries: half, summary: Some(LOST.into()) }), sum_up: None }
        } else if is_summable {
            Plan { now: trimmed(latest).filter(|_| left < total), sum_up: Some(latest) }
        } else if is_refused && left == total {
            Plan { now: trimmed(history.len()), sum_up: None }
        } else {
            // A small saving at every turn would keep the cache cold.
            Plan { now: trimmed(latest).filter(|_| is_refused || total - left > share(5)), sum_up: None }
        }
    }

    /// Takes the provider's count of the last request, and says whether that seems to have been cut.
    pub fn measure(&mut self, usage: Usage) -> bool {
        let Some((weight, _)) = self.last.filter(|_| !usage.estimated && usage.input > 0) else { return false };
        self.measured = Some((weight, usage.input));
        usage.input >= LEAST_CUT_TOKENS && weight as u64 / usage.input >= CUT_BYTES_A_TOKEN
    }

    /// A count that makes the text seem cheaper than plain English is not believed.
    fn bytes_a_token(&self) -> f64 {
        self.measured.map_or(3.0, |(weight, tokens)| (weight as f64 / tokens as f64).clamp(1.0, 4.0))
    }
}

/// How many entries a compaction could still concern. With 0, the conversation is as short as it can be.
pub fn can_shed(history: &[Entry]) -> usize {
    let latest = latest_turn(history);
    let trims = savings(history).filter(|(_, saving)| *saving > 0).last().map(|(end, _)| end);
    trims.or((summable(&history[..latest], 0) > LEAST_SUMMED_BYTES).then_some(latest)).unwrap_or(0)
}

/// What takes the place of `entries`, given what the model wrote of them.
pub fn summary(entries: &[Entry], notes: &str) -> Compaction {
    let notes =
        truncate(notes.trim(), summable(entries, 0) * SUMMARY / 100 * notes.chars().count() / notes.len().max(1));
    let summary = if notes.is_empty() { LOST.into() } else { format!("{SUMMED_UP}\n\n{notes}") };
    Compaction { entries: entries.len(), summary: Some(summary) }
}

/// The weight that a summary would replace, once trimming has saved `saved`.
fn summable(entries: &[Entry], saved: usize) -> usize {
    weight(entries).saturating_sub(saved + weight(&kept(entries)))
}

/// Where the last reply begins, with the replies that were cut off before it. An answer is put together from those.
fn latest_turn(history: &[Entry]) -> usize {
    let last = history.iter().rposition(|entry| entry.reply().is_some()).unwrap_or(0);
    let is_part = |entry: &&Entry| {
        matches!(entry, Entry::Notice { .. }) || entry.reply().is_some_and(|it| it.ending == Ending::CutOff)
    };
    let first = last - history[..last].iter().rev().take_while(is_part).count();
    turn_starts(history).find(|start| *start >= first).unwrap_or(last)
}

fn turn_starts(entries: &[Entry]) -> impl Iterator<Item = usize> {
    entries.iter().enumerate().filter(|(_, entry)| entry.reply().is_some()).map(|(at, _)| at)
}

/// Where each turn ends, and the weight that trimming it would save.
fn savings(entries: &[Entry]) -> impl Iterator<Item = (usize, usize)> {
    turn_starts(entries).zip(turn_starts(entries).skip(1).chain([entries.len()])).map(|(start, end)| {
        let mut turn = entries[start..end].to_vec();
        trim(&mut turn);
        (end, weight(&entries[start..end]).saturating_sub(weight(&turn)))
    })
}
