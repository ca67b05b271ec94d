//! The skills that the component carries.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::Dir;
use teamcell_contract::{SkillName, SkillOrigin};

use super::{content::Content, entry::Skill};
use crate::store::shipped::FOLDERS;

pub struct BuiltIn {
    pub skill: Skill,
    pub content: Content,
}

pub static BUILT_IN: LazyLock<BTreeMap<SkillName, BuiltIn>> = LazyLock::new(|| FOLDERS.dirs().map(read).collect());

fn read(root: &Dir) -> (SkillName, BuiltIn) {
    let (mut content, mut folders) = (Content::default(), vec![root]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let path = file.path().strip_prefix(root.path()).expect("a file is beneath its folder");
            content.files.insert(path.to_string_lossy().into(), file.contents().into());
        }
    }
    let (name, skill) = Skill::of(&content).expect("the built-in skills are valid");
    (name, BuiltIn { skill: Skill { origin: SkillOrigin::Builtin, ..skill }, content })
}
