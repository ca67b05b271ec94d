//! The skills of a workspace's own, by the rules of an import.

use std::collections::BTreeMap;

use teamcell_contract::{SkillName, SkillOrigin};

use super::{
    content::Content,
    entry::Skill,
    header::name_after,
    survey::{Entry, EntryKind, gather, survey},
};
use crate::{
    problem::Result,
    store::project::{FOLDER, Found, Project},
};

#[derive(Default)]
pub struct ProjectSkills {
    pub skills: BTreeMap<SkillName, (Skill, Content)>,
    /// One for each folder that is no usable skill.
    pub faults: Vec<String>,
}

impl ProjectSkills {
    pub fn of(project: &Project) -> Self {
        let entry = |(path, Found { content, executable, .. }): (&str, &Found)| {
            let kind = if *executable { EntryKind::Executable } else { EntryKind::File };
            let kind = content.as_ref().map_or_else(|why| EntryKind::Unreadable(why.clone()), |_| kind);
            Entry {
                path: path.into(),
                kind,
                size: content.as_ref().map_or(0, |it| it.len() as u64),
                content: content.clone().ok(),
            }
        };
        let (mut entries, mut all) = (project.within("skills").map(entry).collect::<Vec<_>>(), Self::default());
        for (folder, found) in survey(&entries).map(|survey| survey.skills).unwrap_or_default() {
            let read = |mut content: Content| -> Result<_> {
                name_after(&mut content, folder.rsplit('/').next())?;
                let (name, skill) = Skill::of(&content)?;
                Ok((name, (Skill { origin: SkillOrigin::Project, ..skill }, content)))
            };
            match gather(found, &mut entries).and_then(read) {
                Ok((name, _)) if all.skills.contains_key(&name) => {
                    all.faults.push(format!("{FOLDER}/skills/{folder}: another is named {name}"))
                }
                Ok((name, skill)) => drop(all.skills.insert(name, skill)),
                Err(problem) => all.faults.push(format!("{FOLDER}/skills/{folder}: {problem}")),
            }
        }
        all
    }
}
