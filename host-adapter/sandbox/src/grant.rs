use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use teamcell_contract::{Further, GrantRequest, Isolation, PinnedSkill};
use wasmtime_wasi::filesystem::Dir;

use crate::{
    Access, Error, Home, Library, Result, SkillVersion, Workspace, contract, folder::Folder, home::DATA_FOLDERS,
};

/// All that one instance can reach. The same value builds the sandbox and, serialized, is its manifest.
#[derive(Clone, Serialize)]
pub struct Grant {
    kind: Kind,
    tools: Arc<[String]>,
    mounts: Arc<[Mount]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy: Option<Isolation>,
    /// Once its mounts are a copy's, the workspace's folders to which that has links.
    #[serde(skip)]
    lent: Option<Vec<PathBuf>>,
    limits: Limits,
    #[serde(skip_serializing_if = "Option::is_none")]
    shell: Option<ShellTerms>,
    #[serde(flatten)]
    further: Further,
    /// Why no instance can be built from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unfit: Option<String>,
    /// For a cell that can change files, the workspace's lock.
    #[serde(skip)]
    pub(crate) turns: Option<PathBuf>,
}

/// What an instance is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Keeps teams, the roster, skills and overrides.
    Store,
    /// Decides what a run does next.
    Coordinator,
    /// Opens one archive, and is then dropped.
    Archive,
    /// Works for one role.
    Cell,
}

/// One preopened directory.
#[derive(Clone, Serialize)]
pub struct Mount {
    /// Where the instance finds it.
    pub path: String,
    /// What the instance may do there.
    pub access: Access,
    /// Where it is on the host.
    pub real: PathBuf,
    /// For a skill, its version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<String>,
    #[serde(skip)]
    root: Folder,
    /// Opened only when an instance starts, so that printing a grant creates nothing.
    #[serde(skip)]
    beneath: Option<PathBuf>,
}

/// What an instance may spend.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// The size of its memory.
    pub memory_bytes: usize,
    /// The time of one call.
    pub deadline_ms: u64,
}

/// The most that the operator lets any role do.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Ceiling {
    /// Changing the workspace.
    pub write: bool,
    /// Running commands, and on what terms.
    pub shell: Option<ShellTerms>,
}

/// What a shell gets besides its role's mounts. This library starts no shell: the host that does must hold it to these.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShellTerms {
    /// Whether the kernel holds it to its grant. If not, only the time limit applies.
    pub confined: bool,
    /// Whether it can signal only the processes that it started.
    pub signals_confined: bool,
    /// Whether it can use TCP and UDP.
    pub network: bool,
    /// The real paths of the operator's further read-only folders.
    pub read: Vec<PathBuf>,
    /// The time of one command.
    pub timeout_seconds: u64,
}

/// What the guest asks for on a role's behalf. Each role of a spec deserializes to this.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct RoleRequest {
    /// The role's name.
    pub name: String,
    /// The tools that it may call.
    pub tools: Vec<String>,
    /// Its access to the workspace, if it has any.
    pub workspace: Option<Access>,
    /// The only folders of a writable workspace that it may change.
    pub writes: Option<Vec<String>>,
    /// Its skills.
    pub skills: Vec<SkillVersion>,
}

const CELL_LIMITS: Limits = Limits { memory_bytes: 256 << 20, deadline_ms: 30_000 };
/// These instances hold a whole listing, or every unfinished conversation of a run.
const WIDE_LIMITS: Limits = Limits { memory_bytes: 1 << 30, deadline_ms: 60_000 };

impl Grant {
    /// The home's data folders, writable, at `/home/<folder>`.
    pub fn store(home: &Home) -> Result<Self> {
        let mount =
            |name| Ok(Mount::new(format!("/home/{name}"), Folder::open(&home.path().join(name))?, Access::Write));
        let mounts = DATA_FOLDERS.into_iter().map(mount).collect::<Result<_>>()?;
        Ok(Self { kind: Kind::Store, mounts, ..Self::coordinator() })
    }

    /// Nothing.
    pub fn coordinator() -> Self {
        let (tools, mounts, copy, lent, shell, unfit, turns) = Default::default();
        Self {
            kind: Kind::Coordinator,
            tools,
            mounts,
            copy,
            lent,
            limits: WIDE_LIMITS,
            shell,
            unfit,
            turns,
            further: Further::default(),
        }
    }

    /// Nothing, and a cell's limits: what it reads was made by a stranger.
    pub fn archive() -> Self {
        Self { kind: Kind::Archive, limits: CELL_LIMITS, ..Self::coordinator() }
    }

    /// One role's skills and its part of the workspace. Refuses a request that passes the ceiling.
    pub fn cell(role: &RoleRequest, ceiling: &Ceiling, workspace: &Workspace, library: &Library) -> Result<Self> {
        Self::build(role, None, ceiling, workspace, library)
    }

    /// As [`cell`](Self::cell), for a role that may be meant to work in a copy. Such a grant starts nothing until it is
    /// [`in_copy`](Self::in_copy).
    pub fn role(role: &GrantRequest, ceiling: &Ceiling, workspace: &Workspace, library: &Library) -> Result<Self> {
        role.skills.iter().try_for_each(|skill| library.make_executable(skill))?;
        Self::build(&role.into(), role.copy, ceiling, workspace, library)
    }

    fn build(
        role: &RoleRequest,
        copy: Option<Isolation>,
        ceiling: &Ceiling,
        workspace: &Workspace,
        library: &Library,
    ) -> Result<Self> {
        let refuse =
            |what| Err(Error::Grant(format!("role {:?} asks to {what}, which the operator did not allow", role.name)));
        if role.workspace == Some(Access::Write) && !ceiling.write {
            return refuse("write");
        }
        let wants_shell = role.tools.iter().any(|tool| tool == "bash");
        let shell = ceiling.shell.clone().filter(|_| wants_shell);
        if wants_shell && shell.is_none() {
            return refuse("run a shell");
        }
        let whole = |access| Mount::new("/workspace".into(), workspace.folder.clone(), access);
        let mut mounts = match (role.workspace, &role.writes) {
            (Some(Access::Write), Some(folders)) if !folders.iter().any(String::is_empty) => {
                for folder in folders {
                    let wrong =
                        |why| Error::Workspace(format!("role {:?} has {folder:?} in `writes`, but {why}", role.name));
                    workspace.check_writable(folder, copy == Some(Isolation::Own)).map_err(wrong)?;
                }
                let part = |folder: &String| Mount {
                    path: format!("/workspace/{folder}"),
                    real: workspace.path().join(folder),
                    beneath: Some(folder.into()),
                    ..whole(Access::Write)
                };
                [whole(Access::Read)].into_iter().chain(folders.iter().map(part)).collect()
            }
            (access, _) => Vec::from_iter(access.map(whole)),
        };
        let mut unfit = None;
        for skill in &role.skills {
            match library.version(skill) {
                Ok(folder) => {
                    let mount = Mount::new(format!("/skills/{}", skill.name), folder, Access::Read);
                    mounts.push(Mount { digest: Some(skill.digest.clone()), ..mount });
                }
                Err(error) if library.defers_faults => unfit = Some(error.to_string()),
                Err(error) => return Err(Error::Grant(format!("role {:?}: {error}", role.name))),
            }
        }
        let turns = (role.workspace == Some(Access::Write)).then(|| workspace.turns.clone());
        let (kind, tools, mounts) = (Kind::Cell, role.tools.as_slice().into(), mounts.into());
        Ok(Self { kind, tools, mounts, copy, limits: CELL_LIMITS, shell, unfit, turns, ..Self::coordinator() })
    }

    /// The same grant with `folder` in the workspace's place. Its shell may also read the workspace's folders `links`.
    pub fn in_copy(&self, folder: &Path, links: &[String]) -> Result<Self> {
        let (root, mut mounts) = (Folder::open(folder)?, self.mounts.to_vec());
        let workspace = self.mounts.iter().find(|mount| mount.path == "/workspace");
        let lend = |link: &String| Some(workspace?.root.beneath(link.as_ref(), false).ok()?.real);
        let lent = Some(links.iter().filter_map(lend).collect());
        if self.copy == Some(Isolation::Own) {
            mounts.retain(|mount| mount.beneath.is_none());
        }
        for mount in mounts.iter_mut().filter(|mount| mount.digest.is_none()) {
            mount.real = root.real.iter().chain(mount.beneath.iter().flat_map(|beneath| beneath.iter())).collect();
            mount.root = root.clone();
            if self.copy == Some(Isolation::Own) && self.turns.is_some() {
                mount.access = Access::Write;
            }
        }
        Ok(Self { mounts: mounts.into(), lent, ..self.clone() })
    }

    /// Which copy of the workspace it is for, if any.
    pub fn isolation(&self) -> Option<Isolation> {
        self.copy
    }

    /// Whether its mounts are still the workspace's, though it is for a copy.
    pub fn awaits_copy(&self) -> bool {
        self.copy.is_some() && self.lent.is_none()
    }

    /// The workspace's folders that its shell may read from a copy.
    pub fn lent(&self) -> &[PathBuf] {
        self.lent.as_deref().unwrap_or_default()
    }

    /// What it may change, from the workspace. The empty path is all of it.
    pub fn writes(&self) -> Vec<String> {
        let writable = self.mounts.iter().filter(|mount| mount.access == Access::Write);
        writable
            .filter_map(|mount| Some(mount.path.strip_prefix("/workspace")?.trim_start_matches('/').into()))
            .collect()
    }

    /// The same grant, with what its holder reaches outside its cell. The host that runs those tools must keep to this.
    pub fn with_further(self, further: Further) -> Self {
        Self { further, ..self }
    }

    /// What its holder reaches outside its cell, besides its shell's terms.
    pub fn further(&self) -> &Further {
        &self.further
    }

    /// The same grant with other limits.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Why no instance can be built from it, if so. See [`Library::deferring_faults`].
    pub fn unfit(&self) -> Option<&str> {
        self.unfit.as_deref()
    }

    /// What the instance is for.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The terms of the role's shell, if it has one.
    pub fn shell(&self) -> Option<&ShellTerms> {
        self.shell.as_ref()
    }

    /// The tools that the role may call.
    pub fn tools(&self) -> &[String] {
        &self.tools
    }

    /// The instance's preopens.
    pub fn mounts(&self) -> &[Mount] {
        &self.mounts
    }

    /// What the instance may spend.
    pub fn limits(&self) -> Limits {
        self.limits
    }
}

impl Ceiling {
    /// Whether `other` lets a role reach nothing that this ceiling does not.
    pub fn covers(&self, other: &Self) -> bool {
        let shell = match (&self.shell, &other.shell) {
            (_, None) => true,
            (None, Some(_)) => false,
            (Some(own), Some(other)) => {
                let readable = |folder: &PathBuf| own.read.iter().any(|granted| folder.starts_with(granted));
                !own.confined || (other.confined && (own.network || !other.network) && other.read.iter().all(readable))
            }
        };
        shell && (self.write || !other.write)
    }
}

impl Mount {
    fn new(path: String, root: Folder, access: Access) -> Self {
        Self { path, access, real: root.real.clone(), digest: None, root, beneath: None }
    }

    pub(crate) fn open(&self) -> Result<Dir> {
        Ok(self.folder()?.preopen(self.access))
    }

    pub(crate) fn folder(&self) -> Result<Folder> {
        match &self.beneath {
            Some(relative) => self.root.beneath(relative, self.access == Access::Write),
            None => Ok(self.root.clone()),
        }
    }
}

impl From<&GrantRequest> for RoleRequest {
    fn from(GrantRequest { name, tools, workspace, writes, skills, .. }: &GrantRequest) -> Self {
        let access = |asked| if asked == contract::Access::Write { Access::Write } else { Access::Read };
        let version = |skill: &PinnedSkill| SkillVersion { name: skill.name.clone(), digest: skill.digest.clone() };
        let skills = skills.iter().map(version).collect();
        Self {
            name: name.clone(),
            tools: tools.clone(),
            workspace: workspace.map(access),
            writes: writes.clone(),
            skills,
        }
    }
}
