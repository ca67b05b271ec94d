//! Lists, searches, filters and counts teams.

use std::collections::{BTreeMap, BTreeSet};

use easy_ext::ext;
use teamcell_contract::{ListedTeam, SourceCounts, TeamCard, TeamGroup, TeamListing, TeamQuery, TeamSource};

use super::{
    built_in::{self, Deleted, SERIES},
    category::{self, Categories},
    diagnostic,
    index::{self, Indexed},
    state::State,
};
use crate::{
    problem::Result,
    store::home::Home,
    team::{folded, same_name},
};

pub fn list(home: &Home, query: &TeamQuery) -> Result<TeamListing> {
    let (teams, mut diagnostics) = match &query.snapshot {
        Some(name) => index::snapshot(home, name)?,
        None => index::cards(home)?,
    };
    let categories = category::read(home).unwrap_or_else(|problem| {
        diagnostics.push(diagnostic(Categories::FILE, None, problem));
        Categories::default()
    });
    let wanted = query.category.as_deref().map(|category| group_id(&categories, category)).transpose()?;
    let total = teams.len();
    let mut deleted = Deleted::read(home).unwrap_or_default().teams;
    deleted.retain(|id| !teams.iter().any(|team| team.file.id == *id));

    let search = Search::new(&query.search);
    let entry = |Indexed { file, card, .. }| {
        let (series, category) = (built_in::series(&file.id).map(Into::into), categories.of(&file.id).map(Into::into));
        ListedTeam {
            chinese: built_in::chinese(&file.id, &card.name),
            id: file.id,
            card,
            origin: file.origin,
            series,
            category,
        }
    };
    let (mut found, rest): (Vec<ListedTeam>, Vec<ListedTeam>) =
        teams.into_iter().map(entry).partition(|team| search.names(team));
    found.sort_by_cached_key(|team| !search.is_name_of(team));
    found.extend(rest.into_iter().filter(|team| search.describes(team)));

    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    found.iter().flat_map(ListedTeam::groups).for_each(|id| *counts.entry(id).or_default() += 1);
    let group =
        |id: &str, name: &str| TeamGroup { id: id.into(), name: name.into(), count: counts.get(id).map_or(0, |n| *n) };
    let series = SERIES.iter().map(|(id, name)| group(id, name)).collect();
    let groups = categories.categories.iter().map(|category| group(&category.id, &category.name)).collect();
    let custom = found.iter().filter(|team| team.series.is_none()).count();
    let sources = SourceCounts { builtin: found.len() - custom, custom };

    found.retain(|team| {
        query.source.is_none_or(|source| (source == TeamSource::Custom) == (team.series.is_none()))
            && wanted.is_none_or(|id| team.groups().any(|own| own == id))
    });
    let matched = found.len();
    let teams = found.into_iter().skip(query.offset).take(query.limit.unwrap_or(usize::MAX)).collect();
    let deleted = built_in::ids().filter(|id| deleted.contains(*id)).map(Into::into).collect();
    Ok(TeamListing { teams, total, matched, sources, series, categories: groups, deleted, diagnostics })
}

/// The ids of the teams that are called `name`.
pub(super) fn named(home: &Home, name: &str) -> Result<Vec<String>> {
    let teams = index::cards(home)?.0.into_iter();
    Ok(teams.filter(|team| same_name(&team.card.name, name)).map(|team| team.file.id).collect())
}

/// The first of `name 2`, `name 3` and so on that no team has.
pub(super) fn free_name(home: &Home, name: &str) -> Result<String> {
    let taken: BTreeSet<String> = index::cards(home)?.0.iter().map(|team| folded(&team.card.name)).collect();
    let mut names = (2..).map(|number| format!("{} {number}", name.trim()));
    Ok(names.find(|name| !taken.contains(&folded(name))).expect("the numbers do not end"))
}

/// A series' id always means the series. A name means the user's own category first.
fn group_id<'a>(categories: &'a Categories, typed: &'a str) -> Result<&'a str> {
    if typed == category::NONE || SERIES.iter().any(|(id, _)| *id == typed) {
        return Ok(typed);
    }
    let series = SERIES.iter().find(|(_, name)| same_name(name, typed)).map(|(id, _)| *id);
    categories.find(typed).map(|found| found.id.as_str()).or_else(|mut problem| {
        let own = categories.categories.iter().map(|own| own.name.as_str());
        let fix = teamcell_yaml::suggest(typed, own.chain(SERIES.map(|(id, _)| id)).chain([category::NONE]));
        problem.message = format!("there is no category or series {typed:?}; {fix}");
        series.ok_or(problem)
    })
}

#[ext(Groups)]
impl ListedTeam {
    fn groups(&self) -> impl Iterator<Item = &str> {
        let none = (self.series.is_none() && self.category.is_none()).then_some(category::NONE);
        [self.series.as_deref(), self.category.as_deref(), none].into_iter().flatten()
    }
}

/// Words that must all occur, in any order and any case.
struct Search(Vec<String>);

impl Search {
    fn new(text: &str) -> Self {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '、' | '。');
        Self(folded(text).split(is_gap).filter(|word| !word.is_empty()).map(Into::into).collect())
    }

    fn is_name_of(&self, team: &ListedTeam) -> bool {
        !self.0.is_empty() && [team.id.as_str(), &team.card.name].into_iter().any(|name| Self::new(name).0 == self.0)
    }

    fn names(&self, team: &ListedTeam) -> bool {
        self.0.is_empty()
            || self.occurs_in(&fold(
                [team.id.as_str(), &team.card.name].into_iter().chain(team.chinese.iter().map(|it| it.name.as_str())),
            ))
    }

    fn describes(&self, team: &ListedTeam) -> bool {
        let TeamCard { name, description, summary, tags, use_cases, quick_prompts, captain, members } = &team.card;
        let lists = [tags, use_cases, quick_prompts, members].into_iter().flatten().chain(captain);
        let lists = lists.chain(team.chinese.iter().flat_map(|it| [&it.name, &it.summary]));
        self.occurs_in(&fold([&team.id, name, description, summary].into_iter().chain(lists).map(String::as_str)))
    }

    fn occurs_in(&self, text: &str) -> bool {
        self.0.iter().all(|word| text.contains(word) || has_each_pair(text, word))
    }
}

/// Chinese has no spaces and most of its words have two characters, so 代码审计 should find 代码与安全审计.
fn has_each_pair(text: &str, word: &str) -> bool {
    if !word.chars().all(|c| ('\u{3400}'..='\u{9fff}').contains(&c)) {
        return false;
    }
    let characters: Vec<char> = word.chars().collect();
    characters.len() >= 4 && characters.chunks(2).all(|pair| text.contains(&String::from_iter(pair)))
}

/// One text a line.
fn fold<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    texts.into_iter().map(folded).collect::<Vec<_>>().join("\n")
}
