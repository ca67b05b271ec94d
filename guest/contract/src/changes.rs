//! What a run changed in its workspace, and the work of recording, merging and undoing that.

use serde_json::Value;

use crate::forms::*;

/// One file that a run changed.
#[apply(object!)]
pub struct Change {
    /// From the workspace. A byte that is not UTF-8 is U+FFFD and two hexadecimal digits.
    pub path: String,
    /// What became of it.
    pub status: ChangeStatus,
    /// All that may have changed it.
    pub roles: Vec<String>,
    /// Whether the workspace lacks some of the change, which was made in a copy or has been undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unapplied: bool,
}

/// What became of a file.
#[apply(word!)]
pub enum ChangeStatus {
    /// It is new.
    Added,
    /// Its content, mode or kind is another.
    Modified,
    /// It is gone.
    Deleted,
}

/// Some of a run's changes. By default, all.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Selection {
    /// Files and folders, from the workspace.
    #[serde(skip_serializing_if = "is_default")]
    pub paths: Vec<String>,
    /// Whose.
    #[serde(skip_serializing_if = "is_default")]
    pub role: Option<String>,
}

/// What a host wants done with a run's changes, without a record.
#[apply(tagged!)]
pub enum Query {
    /// A patch that `git apply` takes.
    Patch(Selection),
    /// A patch for a reader, without binary content and cut to a length.
    Preview(Selection),
    /// A line for each file, with its counts.
    Stat(Selection),
    /// Let go of the stored files, since the run is to be deleted.
    Forget,
}

/// Work for `changes.task`.
#[apply(object!)]
pub struct Task {
    /// The grant on whose behalf it may change the workspace. Without one, only an operator's undo or apply may.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grant: Option<String>,
    /// The component's own.
    pub job: Value,
}

/// What a task asks of its host. A `copy` names a folder that the host keeps for the run; without one, it is the
/// workspace. No link is followed in either.
#[apply(tagged!)]
pub enum Operation {
    /// Run a command of `git.json` on the bytes, and reply with its output.
    Git {
        /// Its key there.
        command: String,
        /// Of objects, in hexadecimal. They are its last arguments.
        ids: Vec<String>,
        /// Its work tree.
        copy: Option<String>,
    },
    /// Reply with a regular file whose name is in `readable` of `git.json`. It may lie above the workspace.
    Read {
        /// From the workspace.
        path: String,
    },
    /// Put a file or a link at the path in the bytes, whole or not at all. A file keeps its other permissions.
    Put {
        /// Where.
        copy: Option<String>,
        /// `100644`, `100755`, or `120000` for a link.
        mode: String,
        /// Of its content.
        id: String,
    },
    /// Remove the file or link at the path in the bytes, and the folders that this leaves empty.
    Remove {
        /// Where.
        copy: Option<String>,
    },
    /// Make a copy's folder anew and empty, and reply with its real path.
    Make {
        /// Which.
        copy: String,
    },
    /// Give a copy what the workspace has at the path in the bytes: a link to a folder, and a copy of anything else.
    Lend {
        /// Which.
        copy: String,
    },
    /// Remove a copy.
    Discard {
        /// Which.
        copy: String,
    },
    /// Remove the workspace's private repository, which no run needs.
    Forget,
    /// The task has ended. The bytes are the answer to a `Query`.
    Done(Box<Found>),
}

/// A copy of the workspace, as a role or a check is to be given it.
#[apply(object!)]
pub struct WorkCopy {
    /// As in an `Operation`.
    pub name: String,
    /// The workspace's ignored folders to which it has links. A shell may read them.
    pub links: Vec<String>,
}

/// Which copy of the workspace a role works in.
#[apply(word!)]
pub enum Isolation {
    /// Its own. It can change all of that, and what lies in its writable mounts is merged.
    Own,
    /// The run's, which has the same mounts as the workspace would.
    Run,
}

/// What a task is for.
#[apply(either!)]
#[serde(tag = "chore")]
pub enum Chore {
    /// Looking at the files.
    Scan {
        /// Of the workspace, if absent.
        #[serde(default, skip_serializing_if = "is_default")]
        copy: Option<String>,
        /// An ignored file that is recorded from now on, since a file tool is about to write it.
        #[serde(default, skip_serializing_if = "is_default")]
        admit: Option<String>,
    },
    /// Making a copy, or making it again after a conflict.
    Copy {
        /// `run`, or a member's position.
        copy: String,
    },
    /// Bringing a member's changes out of its copy.
    Merge {
        /// Its name.
        role: String,
    },
    /// Making the diff that a reviewer, a gate or a person who approves is shown.
    Show {
        /// Which is about to start.
        role: String,
    },
    /// Removing a copy.
    Discard {
        /// Which.
        copy: String,
    },
    /// Taking changes out of the workspace.
    Undo(Selection),
    /// Putting changes into the workspace.
    Apply(Selection),
}

/// What came of a task.
#[apply(object!)]
#[derive(Default)]
#[serde(default)]
pub struct Found {
    /// Why it could not be done.
    #[serde(skip_serializing_if = "is_default")]
    pub error: Option<String>,
    /// The id of the files as it left them.
    #[serde(skip_serializing_if = "is_default")]
    pub tree: Option<String>,
    /// From a run's first look, the ignore rules, as one `.gitignore`.
    #[serde(skip_serializing_if = "is_default")]
    pub rules: Option<String>,
    /// Files that are recorded from now on, whatever the rules say.
    #[serde(skip_serializing_if = "is_default")]
    pub admitted: Vec<String>,
    /// What had changed since the last look.
    #[serde(skip_serializing_if = "is_default")]
    pub seen: Vec<Delta>,
    /// What it changed itself.
    #[serde(skip_serializing_if = "is_default")]
    pub written: Vec<Delta>,
    /// The files whose changes could not be merged.
    #[serde(skip_serializing_if = "is_default")]
    pub conflicts: Vec<String>,
    /// The files that it could not read.
    #[serde(skip_serializing_if = "is_default")]
    pub unreadable: Vec<String>,
    /// A diff for a reader.
    #[serde(skip_serializing_if = "is_default")]
    pub diff: String,
    /// A new copy's real path.
    #[serde(skip_serializing_if = "is_default")]
    pub folder: String,
    /// The ignored folders to which a new copy has links.
    #[serde(skip_serializing_if = "is_default")]
    pub links: Vec<String>,
}

/// One step in a file's history. A version is git's mode, a space and the id of the content.
#[apply(object!)]
pub struct Delta {
    /// As in a `Change`.
    pub path: String,
    /// Null if there was no file.
    pub before: Option<String>,
    /// Null if there is none.
    pub after: Option<String>,
}

/// What came of an undo or an apply.
#[apply(object!)]
#[derive(Default)]
pub struct Moved {
    /// The files that it changed.
    pub paths: Vec<String>,
    /// The files for which it changed nothing at all.
    pub conflicts: Vec<String>,
    /// A stable code, if it did not succeed.
    pub problem: Option<String>,
    /// For a person.
    pub message: String,
}

/// A command that teamcell ran to judge some work.
#[apply(object!)]
pub struct CheckView {
    /// From the run's snapshot.
    pub command: String,
    /// What came of it.
    pub status: CheckStatus,
}

/// What came of a check.
#[apply(word!)]
pub enum CheckStatus {
    /// It exited with 0.
    Passed,
    /// It ended in any other way.
    Failed,
    /// It could not be started, or the run was stopped.
    NotRun,
}

/// One run of a check's command.
#[apply(object!)]
pub struct Check {
    /// Whose work it judges: a member's, or `@check` for the run's. A `stop` names it by this and `attempt`.
    pub role: String,
    /// The role's.
    pub attempt: u32,
    /// The name of its grant among the `checks` of `audit.grants`.
    pub grant: String,
    /// For the shell.
    pub command: String,
    /// For an instance, the value of `TEAMCELL_ITEM` in its environment.
    #[serde(default, skip_serializing_if = "is_default")]
    pub item: Option<String>,
    /// Where it runs, if not in the workspace.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copy: Option<WorkCopy>,
}
