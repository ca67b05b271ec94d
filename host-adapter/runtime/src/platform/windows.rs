//! Processes on Windows. unix.rs says what each function is for.

use std::{
    collections::BTreeMap,
    io::{self, PipeWriter},
    path::Path,
    process::{self, Child, ChildStdin, Command, Stdio},
    ptr,
};

use teamcell_host::Workspace;
use windows_sys::Win32::System::{
    JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation, SetInformationJobObject,
    },
    Threading::GetCurrentProcess,
};

use super::{Reach, supervisor::Stop};

pub const STANDARD_PATH: &[&str] = &[];

pub const USER_VARIABLES: &str = "USERNAME USERPROFILE HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA ProgramData ProgramFiles \
    ProgramFiles(x86) PROCESSOR_ARCHITECTURE OS";

/// That of Git for Windows. The `bash` on the `PATH` is often the one that enters WSL.
pub fn bash(workspace: &Workspace) -> io::Result<String> {
    let git = workspace.outside_program("git").unwrap_or_default();
    let found = git.ancestors().skip(2).take(2).map(|root| root.join("bin").join("bash.exe")).find(|it| it.is_file());
    Ok(found
        .ok_or_else(|| io::Error::other("it needs the bash of Git for Windows; install that"))?
        .display()
        .to_string())
}

/// That bash reads its command line by rules of its own, which halve backslashes, drop quotes and cut it at 8 KiB.
pub fn script(command: String, variables: &mut BTreeMap<String, String>) -> String {
    variables.insert("TEAMCELL_COMMAND".into(), command);
    r#"eval "unset TEAMCELL_COMMAND; $TEAMCELL_COMMAND""#.into()
}

/// An unconfined shell reads the folder where it is.
pub fn link_folder(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

pub type Input = PipeWriter;

pub fn input() -> io::Result<(Stdio, PipeWriter)> {
    io::pipe().map(|(theirs, ours)| (theirs.into(), ours))
}

pub fn receive<T>(_: &Input) -> Option<T> {
    None
}

pub fn receive_status(_: &Input) -> Option<i32> {
    None
}

/// Joins a job that only this process holds open. However it ends, Windows then ends all that it has started.
pub fn take_charge() -> io::Result<()> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: the calls only read `limits`, whose size they are given, and fail on a job that was not made.
    let has_joined = unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        let size = size_of_val(&limits) as u32;
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size) != 0
            && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
    };
    if has_joined { Ok(()) } else { Err(io::Error::last_os_error()) }
}

pub struct Family(Child);

impl Family {
    pub fn start(mut command: Command, _: Option<&Reach>) -> io::Result<(Self, Option<ChildStdin>)> {
        let mut started = command.spawn()?;
        let input = started.stdin.take();
        Ok((Self(started), input))
    }

    pub fn stopper(&self) -> impl Fn(Stop) + use<> {
        |how| {
            if how == Stop::Force {
                process::exit(1);
            }
        }
    }

    pub fn wait(mut self) -> io::Result<i32> {
        Ok(self.0.wait()?.code().unwrap_or(1))
    }
}
