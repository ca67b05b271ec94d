//! The private repository, through the commands of `wit/git.json`.

use std::collections::BTreeMap;

use teamcell_contract::{Delta, Operation};

use super::host::Host;

pub const EMPTY_TREE: &str = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
/// Stands for a nested repository. Its files are recorded in place of that.
pub const SUBMODULE: &str = "160000";
const ESCAPE: char = char::REPLACEMENT_CHARACTER;

pub type Result<T> = std::result::Result<T, String>;
/// A file's mode and the id of its content, if there is a file.
pub type Version = Option<String>;

pub struct Git {
    pub host: Host,
    pub run: String,
}

impl Git {
    pub async fn on(&self, copy: &Option<String>, command: &str, ids: &[&str], input: &[u8]) -> Result<Vec<u8>> {
        let ids = ids.iter().map(|id| id.to_string()).collect();
        self.host.ask(Operation::Git { command: command.into(), ids, copy: copy.clone() }, input).await
    }

    pub async fn call(&self, command: &str, ids: &[&str], input: &[u8]) -> Result<Vec<u8>> {
        self.on(&None, command, ids, input).await
    }

    pub async fn store(&self, content: &[u8]) -> Result<String> {
        self.call("store", &[], content).await.map(id)
    }

    pub async fn entries(&self, tree: &str) -> Result<BTreeMap<String, String>> {
        let entry = |line: String| {
            let (about, path) = line.split_once('\t')?;
            Some((path.to_owned(), about.replace(" blob ", " ")))
        };
        Ok(names(&self.call("entries", &[tree], &[]).await?).filter_map(entry).collect())
    }

    pub async fn compare(&self, old: &str, new: &str) -> Result<Vec<Delta>> {
        if old == new { Ok(Vec::new()) } else { Ok(deltas(&self.call("compare", &[old, new], &[]).await?)) }
    }

    /// The tree that is `base` with these versions.
    pub async fn amend<'a>(
        &self,
        base: &str,
        files: impl Iterator<Item = (&'a String, &'a Version)>,
    ) -> Result<String> {
        let info = index_info(files.map(|(path, version)| (path.as_str(), version.as_deref())));
        if info.is_empty() {
            return Ok(base.into());
        }
        self.call("draft", &[base], &[]).await?;
        self.call("draft-set", &[], &info).await?;
        self.call("draft-write", &[], &[]).await.map(id)
    }

    /// Keeps an object for as long as the run is kept.
    pub async fn pin(&self, name: &str, id: &str) -> Result<()> {
        self.call("pin", &[], format!("update refs/runs/{}/{name} {id}\n", self.run).as_bytes()).await.map(drop)
    }

    /// The content that was pinned under `name`. It is empty if none was.
    pub async fn pinned(&self, name: &str) -> Result<Vec<u8>> {
        let found = self.call("look-up", &[], format!("refs/runs/{}/{name}\n", self.run).as_bytes()).await?;
        Ok(found.splitn(2, |byte| *byte == b'\n').nth(1).unwrap_or_default().into())
    }

    pub async fn forget(&self) -> Result<()> {
        let pins = name(&self.call("pins", &[], &[]).await?);
        let (own, others): (Vec<&str>, Vec<&str>) =
            pins.lines().partition(|pin| pin.split('/').nth(2) == Some(&self.run));
        if others.is_empty() {
            return self.host.ask(Operation::Forget, []).await.map(drop);
        }
        self.call("pin", &[], own.iter().map(|pin| format!("delete {pin}\n")).collect::<String>().as_bytes()).await?;
        self.call("collect", &[], &[]).await.map(drop)
    }
}

pub fn id(printed: Vec<u8>) -> String {
    name(printed.trim_ascii())
}

/// Reads git's raw diff format.
pub fn deltas(raw: &[u8]) -> Vec<Delta> {
    let version = |mode: &str, id: &str| (mode != "000000" && mode != SUBMODULE).then(|| format!("{mode} {id}"));
    let fields: Vec<String> = names(raw).collect();
    let delta = |pair: &[String]| match pair[0].trim_start_matches(':').split(' ').collect::<Vec<_>>()[..] {
        [old_mode, mode, old, new, _] => {
            Some(Delta { path: pair[1].clone(), before: version(old_mode, old), after: version(mode, new) })
        }
        _ => None,
    };
    fields.chunks_exact(2).filter_map(delta).collect()
}

/// Removals come first, so that a file can take a folder's place.
pub fn index_info<'a>(files: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Vec<u8> {
    let (mut files, none) = (Vec::from_iter(files), format!("0 {:040}", 0));
    files.sort_by_key(|(_, version)| version.is_some());
    let line = |(path, version): (&str, Option<&str>)| bytes(&format!("{}\t{path}\0", version.unwrap_or(&none)));
    files.into_iter().flat_map(line).collect()
}

pub fn names(listing: &[u8]) -> impl Iterator<Item = String> {
    listing.split(|byte| *byte == 0).filter(|path| !path.is_empty()).map(name)
}

/// A path as text from which [`bytes`] gives it back, whether or not it is UTF-8.
pub fn name(path: &[u8]) -> String {
    let escaped = |bytes: &[u8]| bytes.iter().map(|byte| format!("{ESCAPE}{byte:02x}")).collect::<String>();
    let itself = || escaped(ESCAPE.to_string().as_bytes());
    let valid = |text: &str| if text.contains(ESCAPE) { text.replace(ESCAPE, &itself()) } else { text.into() };
    path.utf8_chunks().map(|chunk| valid(chunk.valid()) + &escaped(chunk.invalid())).collect()
}

pub fn bytes(name: &str) -> Vec<u8> {
    let mut parts = name.split(ESCAPE);
    let mut path = Vec::from(parts.next().unwrap_or_default());
    for (byte, rest) in parts.filter_map(|part| part.split_at_checked(2)) {
        path.extend(u8::from_str_radix(byte, 16).into_iter().chain(rest.bytes()));
    }
    path
}
