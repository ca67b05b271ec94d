//! Imports the skills of a folder or an archive, and says what became of each.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Parser, Tag};
use teamcell_contract::{
    Dependencies, ImportSkills, ImportedSkill, ImportedSkills, SkillName, SkillOrigin, SkillStatus,
};

use super::{
    builtin::BUILT_IN,
    change::{Staged, Ticket, parse_name},
    content::{Content, INSTRUCTIONS, normal_path},
    dependency::DependencyChecks,
    entry::{Base, Skill},
    header::{name_after, rename},
    library::Library,
    name::{Digest, without_origin},
    survey::{Entry, gather, survey},
};
use crate::{
    problem::{Kind, Problem, Result},
    store::home::Home,
    team::policy::holds,
};

/// Stages every usable skill among `entries`. One that is not usable does not stop the others.
pub fn import(home: &Home, mut entries: Vec<Entry>, options: &ImportSkills) -> Result<Staged<ImportedSkills>> {
    let survey = survey(&entries)?;
    let count = survey.skills.len();
    if count > 1 && (options.name.is_some() || options.copy_of.is_some() || options.dependencies.is_some()) {
        let message = format!("there are {count} skills, and a name or dependencies fit only one; import its folder");
        return Err(Problem::invalid("many-skills", message));
    }
    let mut import = Import {
        library: Library::open(home)?,
        options,
        name: options.name.as_deref().map(parse_name).transpose()?,
        dependencies: options.dependencies.as_ref().map(Dependencies::read).transpose()?,
        seen: BTreeMap::new(),
    };

    let (mut skills, mut ticket) = (Vec::new(), Ticket::new());
    for (folder, found) in survey.skills {
        let path = if folder.is_empty() { ".".into() } else { folder };
        let (status, warnings) = (SkillStatus::Invalid, Vec::new());
        let mut candidate =
            ImportedSkill { path, status, name: None, digest: None, code: None, reason: None, warnings };
        match gather(found, &mut entries).and_then(|content| import.consider(content, &mut candidate)) {
            Ok(Some((name, skill, content))) if !options.dry_run => {
                import.library.store(&skill.digest, &content)?;
                ticket.insert(name, Some(skill));
            }
            Ok(_) => {}
            Err(Problem { kind, code, message, .. }) => {
                candidate.status = if kind == Kind::Refused { SkillStatus::Conflict } else { SkillStatus::Invalid };
                (candidate.code, candidate.reason) = (Some(code), Some(message));
            }
        }
        skills.push(candidate);
    }
    Ok(Staged { report: ImportedSkills { dry_run: options.dry_run, skills, skipped: survey.skipped }, ticket })
}

struct Import<'a> {
    library: Library<'a>,
    options: &'a ImportSkills,
    name: Option<SkillName>,
    dependencies: Option<Dependencies>,
    /// The folder and the digest that first had each name.
    seen: BTreeMap<SkillName, (String, Digest)>,
}

impl Import<'_> {
    /// Fills in `candidate`, and returns what there is to store. An existing skill is among that, which repairs it.
    fn consider(
        &mut self,
        mut content: Content,
        candidate: &mut ImportedSkill,
    ) -> Result<Option<(SkillName, Skill, Content)>> {
        let chosen = self.options.names.get(&candidate.path).map(|name| parse_name(name)).transpose()?;
        if let Some(name) = chosen.as_ref().or(self.name.as_ref()) {
            rename(&mut content, name)?;
        } else {
            let folder =
                candidate.path.rsplit('/').next().filter(|name| *name != ".").or(self.options.folder.as_deref());
            name_after(&mut content, folder)?;
        }
        let (name, mut skill) = Skill::of(&content)?;
        (candidate.name, candidate.digest) = (Some(name.clone()), Some(skill.digest.to_string()));
        candidate.status = SkillStatus::Existing;
        match self.seen.get(&name) {
            Some((_, digest)) if *digest == skill.digest => return Ok(None),
            Some((first, _)) => {
                let message =
                    format!("the skill in {first} is also named {name}; import this one by itself, with --as");
                return Err(Problem::refused("duplicate", message));
            }
            None => self.seen.insert(name.clone(), (candidate.path.clone(), skill.digest.clone())),
        };

        let current =
            self.library.get(name.as_str()).map(|(_, current)| current).filter(|it| it.origin != SkillOrigin::Project);
        if let Some(current) = current {
            match (current.digest == skill.digest, current.origin) {
                (true, SkillOrigin::Builtin) => return Ok(None),
                (false, origin) if !self.options.replace => return Err(taken(&name, origin)),
                _ => skill = skill.following(&name, current),
            }
        }
        let base = self.options.copy_of.as_deref().and_then(|base| BUILT_IN.get_key_value(without_origin(base)));
        if let Some((base, _)) = base {
            skill = skill.based_on(Some(Base { name: base.clone(), digest: None }));
        }
        skill.configured = self.dependencies.clone().or(skill.configured);
        if current != Some(&skill) {
            candidate.status = if current.is_some() { SkillStatus::Updated } else { SkillStatus::Imported };
            candidate.warnings = warnings(&content);
        } else if self.library.content(&name, &skill).is_err() {
            candidate.status = SkillStatus::Updated;
            candidate.warnings = vec!["the library's copy is damaged, and this repairs it".into()];
        }
        Ok(Some((name, skill, content)))
    }
}

fn taken(name: &SkillName, origin: SkillOrigin) -> Problem {
    let (code, holder) = match origin {
        SkillOrigin::Builtin => ("builtin-name-conflict", "a built-in skill"),
        _ => ("duplicate", "a skill with other content"),
    };
    Problem::refused(
        code,
        format!("{holder} is named {name}; pass --replace to take its place, or --as for a new name"),
    )
}

fn warnings(content: &Content) -> Vec<String> {
    const SCRIPTS: [&str; 8] = [".sh", ".py", ".js", ".mjs", ".ts", ".rb", ".ps1", ".bat"];
    let is_script = |path: &&String| {
        content.files[*path].starts_with(b"#!") || SCRIPTS.iter().any(|extension| path.ends_with(extension))
    };
    let script = content.files.keys().find(is_script);
    let nested = content.files.keys().find_map(|path| path.strip_suffix(INSTRUCTIONS)?.strip_suffix('/'));
    let script =
        script.map(|path| format!("it holds scripts, such as {path}; read them before a role with a shell gets it"));
    let nested = nested.map(|path| format!("{path} has a SKILL.md too, and is kept as part of this skill"));
    // A browser leaves links out of a folder that it uploads, and says nothing.
    let text = content.files.get(INSTRUCTIONS).map(|bytes| String::from_utf8_lossy(bytes)).unwrap_or_default();
    let targets = Parser::new(&text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains([':', '%']) => {
            normal_path(dest_url.split('#').next()?).ok()
        }
        _ => None,
    });
    let lacks = |path: &String| !content.files.keys().any(|file| holds(path, file));
    let missing =
        targets.filter(lacks).take(5).map(|path| format!("SKILL.md refers to {path}, which is not among its files"));
    script.into_iter().chain(nested).chain(missing).collect()
}
