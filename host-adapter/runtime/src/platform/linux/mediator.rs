//! Confines `chmod`, `chown`, `touch` and `connect` where there are no namespaces.
//!
//! Landlock lets a process change the mode, owner and times of any file that it can name, and a filter cannot refuse
//! those calls outright, as git and compilers need them. So seccomp hands each one to the supervisor, which opens the
//! file, checks where it really lies, and makes the change on that handle. Nothing can be swapped after the check.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::io::{self, Error};
use std::net::{Ipv4Addr, SocketAddr};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use libc::{AT_EMPTY_PATH, AT_FDCWD, AT_SYMLINK_NOFOLLOW, c_long};
use rustix::fs::{AtFlags, CWD, Gid, Mode, OFlags, Timespec, Timestamps, Uid};
use rustix::process::{Pid, PidfdFlags, PidfdGetfdFlags, pidfd_getfd, pidfd_open};
use seccompiler::SeccompAction;

use super::{
    Reach,
    syscalls::{always, compile},
};

/// The same number on every architecture, though libc does not name it on all.
const SYS_FCHMODAT2: c_long = 452;

const MEDIATED: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
];

/// From now on, the calling thread and the processes that it starts can change attributes only where they may write,
/// and connect only to their ports.
pub fn mediate(reach: &Reach) -> anyhow::Result<()> {
    let (writable, ports) = ([reach.write.clone(), vec![reach.temporary()]].concat(), reach.ports.clone());
    let calls = [MEDIATED, if reach.is_mediated() { &[libc::SYS_connect] } else { &[] }].concat();
    let (sender, receiver) = mpsc::channel();
    // Started first, so that its own calls are not filtered.
    thread::spawn(move || receiver.recv().map(|listener| serve(&listener, &writable, &ports)));

    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    let refusing = compile(always(&calls), refuse.clone())?;
    // Seccompiler has no action for notifying, so one is put in the place of the refusal.
    let (mut notifying, refusal) = (refusing.clone(), u32::from(refuse));
    for step in notifying.iter_mut().filter(|step| u32::from(step.code) == libc::BPF_RET && step.k == refusal) {
        step.k = libc::SECCOMP_RET_USER_NOTIF;
    }
    let program = libc::sock_fprog { len: notifying.len() as u16, filter: notifying.as_mut_ptr().cast() };
    let install = |flags: libc::c_ulong| {
        // SAFETY: `program` points at `notifying`, whose steps have the kernel's layout. The result is a new descriptor.
        unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            let listener = libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program);
            (listener >= 0).then(|| OwnedFd::from_raw_fd(listener as i32))
        }
    };
    match install(libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV) {
        Some(listener) => sender.send(listener)?,
        // A process can have only one listener, and some container runtimes have taken it.
        None => seccompiler::apply_filter(&refusing)?,
    }
    Ok(())
}

fn serve(listener: &OwnedFd, writable: &[PathBuf], ports: &[u16]) {
    loop {
        // SAFETY: the structure is plain integers, which the kernel wants zeroed and then fills.
        let (received, call) = unsafe {
            let mut call: libc::seccomp_notif = std::mem::zeroed();
            (libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut call), call)
        };
        match (received, Error::last_os_error().raw_os_error()) {
            (0, _) => {}
            (_, Some(libc::EINTR | libc::ENOENT)) => continue,
            _ => return,
        }
        let done = if c_long::from(call.data.nr) == libc::SYS_connect {
            connect(&call, ports)
        } else {
            perform(&call, writable)
        };
        let error = done.err().map_or(0, |error| error.raw_os_error().unwrap_or(libc::EPERM));
        let mut reply = libc::seccomp_notif_resp { id: call.id, val: 0, error: -error, flags: 0 };
        // SAFETY: the kernel only reads `reply`. It fails if the caller has died, and then nobody is waiting.
        unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut reply) };
    }
}

enum Change {
    Mode(u64),
    Owner(u64, u64),
    /// The address of two times, or 0 for now.
    Times(u64),
}

fn perform(call: &libc::seccomp_notif, writable: &[PathBuf]) -> io::Result<()> {
    let [a, b, c, d, e, _] = call.data.args;
    let (folder, path, flags, change) = match c_long::from(call.data.nr) {
        libc::SYS_fchmod => (a as i32, None, 0, Change::Mode(b)),
        libc::SYS_fchmodat => (a as i32, Some(b), 0, Change::Mode(c)),
        SYS_FCHMODAT2 => (a as i32, Some(b), d as i32, Change::Mode(c)),
        libc::SYS_fchown => (a as i32, None, 0, Change::Owner(b, c)),
        libc::SYS_fchownat => (a as i32, Some(b), e as i32, Change::Owner(c, d)),
        libc::SYS_utimensat => (a as i32, (b != 0).then_some(b), d as i32, Change::Times(c)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chmod => (AT_FDCWD, Some(a), 0, Change::Mode(b)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chown => (AT_FDCWD, Some(a), 0, Change::Owner(b, c)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_lchown => (AT_FDCWD, Some(a), AT_SYMLINK_NOFOLLOW, Change::Owner(b, c)),
        _ => return Err(Error::from_raw_os_error(libc::ENOSYS)),
    };
    let caller = CallingThread(PathBuf::from(format!("/proc/{}", call.pid)));
    let file = caller.open(folder, path, flags)?;
    let handle = format!("/proc/self/fd/{}", file.as_raw_fd());
    if !lies_in(writable, &handle)? {
        return Err(Error::from_raw_os_error(libc::EPERM));
    }
    let id = |id: u64| Some(id as u32).filter(|id| *id != u32::MAX);
    match change {
        Change::Mode(mode) => rustix::fs::chmod(&handle, Mode::from_bits_truncate(mode as u32))?,
        Change::Owner(user, group) => rustix::fs::chownat(
            &file,
            "",
            id(user).map(Uid::from_raw),
            id(group).map(Gid::from_raw),
            AtFlags::EMPTY_PATH,
        )?,
        Change::Times(address) => rustix::fs::utimensat(&file, "", &caller.times(address)?, AtFlags::EMPTY_PATH)?,
    }
    Ok(())
}

/// Connects the caller's socket to an address of our own making, so nothing that it changes meanwhile matters.
fn connect(call: &libc::seccomp_notif, ports: &[u16]) -> io::Result<()> {
    let (caller, mut address) = (CallingThread(PathBuf::from(format!("/proc/{}", call.pid))), [0; 8]);
    caller.memory()?.read_exact_at(&mut address, call.data.args[1])?;
    let [family @ .., high, low, a, b, c, d] = address;
    let (port, ip) = (u16::from_be_bytes([high, low]), Ipv4Addr::new(a, b, c, d));
    if u16::from_ne_bytes(family) != libc::AF_INET as u16 || ip != Ipv4Addr::LOCALHOST || !ports.contains(&port) {
        return Err(Error::from_raw_os_error(libc::ENETUNREACH));
    }
    let status = fs::read_to_string(caller.0.join("status"))?;
    let process = status.lines().find_map(|line| Pid::from_raw(line.strip_prefix("Tgid:")?.trim().parse().ok()?));
    let process = pidfd_open(process.ok_or(io::ErrorKind::NotFound)?, PidfdFlags::empty())?;
    let socket = pidfd_getfd(process, call.data.args[0] as i32, PidfdGetfdFlags::empty())?;
    Ok(rustix::net::connect(socket, &SocketAddr::from((ip, port)))?)
}

fn lies_in(writable: &[PathBuf], handle: &str) -> io::Result<bool> {
    let (real, opened) = (fs::read_link(handle)?, fs::metadata(handle)?);
    // Through /proc, a path can lead into a container, where the same name is another file.
    let is_ours =
        || real.symlink_metadata().is_ok_and(|named| (named.dev(), named.ino()) == (opened.dev(), opened.ino()));
    Ok(writable.iter().any(|folder| real.starts_with(folder)) && (opened.nlink() == 0 || is_ours()))
}

/// The calling thread's folder in `/proc`.
struct CallingThread(PathBuf);

impl CallingThread {
    /// Opens what the caller named, as it would have been found. Safety does not rest on this being exact.
    fn open(&self, folder: i32, path: Option<u64>, flags: i32) -> io::Result<OwnedFd> {
        let open_only = OFlags::PATH | OFlags::CLOEXEC;
        let base = || {
            let name = if folder == AT_FDCWD { "cwd".into() } else { format!("fd/{folder}") };
            rustix::fs::open(self.0.join(name), open_only, Mode::empty())
                .map_err(|_| Error::from_raw_os_error(libc::EBADF))
        };
        let Some(address) = path else { return base() };
        let mut bytes = [0; libc::PATH_MAX as usize];
        let read = self.memory()?.read_at(&mut bytes, address)?;
        let path =
            CStr::from_bytes_until_nul(&bytes[..read]).map_err(|_| Error::from_raw_os_error(libc::ENAMETOOLONG))?;
        let path = Path::new(OsStr::from_bytes(path.to_bytes()));
        let how = if flags & AT_SYMLINK_NOFOLLOW == 0 { open_only } else { open_only | OFlags::NOFOLLOW };
        // C libraries reach an open file through /proc/self, which here would be the supervisor.
        Ok(match path.strip_prefix("/proc/self") {
            Ok(own) => rustix::fs::openat(CWD, self.0.join(own), how, Mode::empty())?,
            Err(_) if path.is_absolute() => rustix::fs::openat(CWD, path, how, Mode::empty())?,
            Err(_) if path.as_os_str().is_empty() && flags & AT_EMPTY_PATH != 0 => base()?,
            Err(_) => rustix::fs::openat(base()?, path, how, Mode::empty())?,
        })
    }

    fn times(&self, address: u64) -> io::Result<Timestamps> {
        let mut words = [0, libc::UTIME_NOW, 0, libc::UTIME_NOW].map(c_long::to_ne_bytes);
        if address != 0 {
            self.memory()?.read_exact_at(words.as_flattened_mut(), address)?;
        }
        let [accessed, accessed_nanos, modified, modified_nanos] = words.map(c_long::from_ne_bytes);
        Ok(Timestamps {
            last_access: Timespec { tv_sec: accessed, tv_nsec: accessed_nanos },
            last_modification: Timespec { tv_sec: modified, tv_nsec: modified_nanos },
        })
    }

    fn memory(&self) -> io::Result<File> {
        File::open(self.0.join("mem"))
    }
}
