//! The rules of docs/architecture.md for who may import whom, checked on the source of every crate.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, ItemMod, ItemUse, UseTree, Visibility, visit::Visit};

type Module = Vec<String>;

/// The paths that one file names.
#[derive(Default)]
struct Names {
    /// After `use`.
    imported: Vec<Module>,
    in_code: Vec<Module>,
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &ItemUse) {
        flatten(&item.tree, Vec::new(), &mut self.imported);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.in_code.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    /// Inline modules are tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn flatten(tree: &UseTree, above: Module, paths: &mut Vec<Module>) {
    let with = |name: &syn::Ident| [above.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, with(&path.ident), paths),
        UseTree::Name(name) => paths.push(with(&name.ident)),
        UseTree::Rename(name) => paths.push(with(&name.ident)),
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, above.clone(), paths)),
        UseTree::Glob(_) => paths.push(above),
    }
}

fn read(folder: &Path, root: &Path, module: Module, files: &mut BTreeMap<Module, Names>) {
    let (file, mut names) = (syn::parse_file(&fs::read_to_string(root).unwrap()).unwrap(), Names::default());
    names.visit_file(&file);
    for item in &file.items {
        // A module whose file depends on the system is part of its parent.
        if let Item::Mod(ItemMod { ident, attrs, content: None, .. }) = item
            && ident != "tests"
            && !attrs.iter().any(|attribute| attribute.path().is_ident("cfg_attr"))
        {
            let (inner, child) = (folder.join(ident.to_string()), [module.clone(), vec![ident.to_string()]].concat());
            read(&inner, &if inner.is_dir() { inner.join("mod.rs") } else { inner.with_extension("rs") }, child, files);
        }
    }
    files.insert(module, names);
}

/// The module that defines what `path` names in `from`, if that is in the crate.
fn home(files: &BTreeMap<Module, Names>, from: &Module, path: &[String]) -> Option<Module> {
    let mut at = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [at.clone(), vec![name.clone()]].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if files.contains_key(&child) => at = child,
            _ if index == 0 => return None,
            _ => {
                let passed_on = files[&at].imported.iter().find(|path| path.last() == Some(name));
                return passed_on.filter(|_| at != *from).map_or(Some(at.clone()), |path| home(files, &at, path));
            }
        }
    }
    Some(at)
}

/// Each pair of modules with one parent, of which the first imports the second. A folder stands for all in it.
fn imports(root: &str) -> BTreeSet<(String, String)> {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(root), BTreeMap::new());
    read(root.parent().unwrap(), &root, Vec::new(), &mut files);
    let mut pairs = BTreeSet::new();
    for (from, names) in &files {
        for to in names.imported.iter().chain(&names.in_code).filter_map(|path| home(&files, from, path)) {
            if let Some(depth) = from.iter().zip(&to).position(|(one, other)| one != other) {
                pairs.insert((from[..=depth].join("::"), to[..=depth].join("::")));
            }
        }
    }
    pairs
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut circles = Vec::new();
    for root in [
        "guest/src/lib.rs",
        "host-adapter/sandbox/src/lib.rs",
        "host-adapter/runtime/src/lib.rs",
        "host-adapter/cli/src/main.rs",
    ] {
        let mut pairs = imports(root);
        assert!(pairs.len() > 20, "{root}: {pairs:?}");
        // What imports nothing that is left, or is imported by nothing, is in no circle.
        while let Some(outside) =
            pairs.iter().find(|(from, to)| !pairs.iter().any(|it| it.0 == *to) || !pairs.iter().any(|it| it.1 == *from))
        {
            pairs.remove(&outside.clone());
        }
        circles.extend(pairs.iter().map(|(from, to)| format!("{root}: {from} imports {to}")));
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn the_guests_imports_point_down() {
    let layers = ["component", "agents", "store", "run", "recorder", "cell", "team"];
    let depth = |module: &str| layers.iter().position(|layer| *layer == module).unwrap_or(layers.len());
    for (from, to) in imports("guest/src/lib.rs").iter().filter(|(from, _)| !from.contains("::")) {
        assert!(depth(from) <= depth(to), "{from} imports {to}");
    }
}
