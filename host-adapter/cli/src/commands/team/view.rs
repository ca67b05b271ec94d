//! `teamcell team list` and `show`

use anyhow::Result;
use teamcell_contract::{ListedTeam, Preset, Role, Team, TeamQuery, TeamSource, TeamText, spelling};

use super::{ask, listing};
use crate::{app::App, commands::word, output};

const SUMMARY_COLUMNS: usize = 60;

#[derive(clap::Args)]
pub struct List {
    /// Words that must all occur in a team's name, description, metadata or role names
    query: Vec<String>,
    /// Only the built-in teams, or only your own
    #[arg(long, value_parser = word::<TeamSource>(&["builtin", "custom"]))]
    source: Option<TeamSource>,
    /// Only the teams of a category or a built-in series, or `none`
    #[arg(long)]
    category: Option<String>,
}

#[derive(clap::Args)]
pub struct Show {
    /// The team's id
    id: String,
    /// Print its file, with the prompts
    #[arg(long)]
    yaml: bool,
}

pub fn list(app: &App, args: &List) -> Result<()> {
    let (search, category) = (args.query.join(" "), args.category.clone());
    app.plugin().index_teams(app.home())?;
    let listing = listing(app, &TeamQuery { search, source: args.source, category, ..TeamQuery::default() })?;
    output::warn_of(listing.diagnostics.iter().map(|diagnostic| &diagnostic.message));
    app.print(&listing, || {
        if listing.teams.is_empty() {
            return format!("None of the {} teams matches", listing.total);
        }
        let row = |ListedTeam { id, card, origin, series, category, .. }: &ListedTeam| {
            let mut groups = listing.categories.iter().chain(&listing.series);
            let group = groups.find(|group| category.iter().chain(series).any(|id| *id == group.id));
            let about =
                output::cut(if card.summary.is_empty() { &card.description } else { &card.summary }, SUMMARY_COLUMNS);
            [
                id.clone(),
                card.name.clone(),
                spelling(origin),
                group.map_or(String::new(), |group| group.name.clone()),
                about,
            ]
        };
        output::table(["ID", "NAME", "SOURCE", "CATEGORY", "ABOUT"], listing.teams.iter().map(row))
    })
}

pub fn show(app: &App, Show { id, yaml }: &Show) -> Result<()> {
    if *yaml {
        let source: TeamText = ask(app, |teams, cx| teams.call_read_text(cx, id))?;
        return app.print(&source, || source.text.clone());
    }
    let preset: Preset = ask(app, |teams, cx| teams.call_load(cx, id))?;
    app.print(&preset, || {
        let Team { name, description, model, metadata, captain, members, .. } = &preset.team;
        let mut shown = format!("{} ({id}, {})\n", output::one_line(name), spelling(&preset.origin));
        let file = preset.file.as_ref().map(|file| app.home().path().join(file).display().to_string());
        let facts = [
            ("", description),
            ("Summary: ", &metadata.summary),
            ("Tags: ", &metadata.tags.join(", ")),
            ("Model: ", &model.clone().unwrap_or_default()),
            ("Notes: ", &metadata.notes),
            ("File: ", &file.unwrap_or_default()),
        ];
        shown.extend(facts.iter().filter(|(_, fact)| !fact.is_empty()).map(|(label, fact)| format!("{label}{fact}\n")));
        let rows = captain
            .iter()
            .map(|captain| role_row(captain, " (captain)"))
            .chain(members.iter().map(|member| role_row(member, "")));
        shown += &format!("\n{}\n", output::table(["ROLE", "AFTER", "MODEL", "TOOLS", "SKILLS"], rows));
        for (label, lines) in [("Use cases", &metadata.use_cases), ("Quick prompts", &metadata.quick_prompts)] {
            shown.extend(lines.first().map(|_| format!("\n{label}:\n")));
            shown.extend(lines.iter().map(|line| format!("  {}\n", output::one_line(line))));
        }
        shown
    })
}

fn role_row(role: &Role, title: &str) -> [String; 5] {
    let author = role.reviews.as_ref().map(|review| &review.role);
    let needs = role.needs.iter().filter(|need| Some(*need) != author).cloned();
    let after: Vec<String> = needs.chain(author.map(|author| format!("reviews {author}"))).collect();
    let mut tools = match (&role.tools, &role.base) {
        (None, Some(entry)) => format!("as {entry}"),
        (None, None) => "all allowed".into(),
        (Some(tools), _) if tools.is_empty() => "none".into(),
        (Some(tools), _) => tools.join(", "),
    };
    if !role.deny.is_empty() {
        tools += &format!(", except {}", role.deny.join(", "));
    }
    [role.name.clone() + title, after.join(", "), role.model.clone().unwrap_or_default(), tools, role.skills.join(", ")]
}
