//! Namespaces: a file system that holds only what is granted, and processes and a network of the shell's own.

use std::{
    fs,
    io::{self, Error},
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::fs::symlink,
    },
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use libc::{MOUNT_ATTR_NODEV, MOUNT_ATTR_NOSUID, MOUNT_ATTR_RDONLY};
use rustix::{
    fs::{CWD, FileType, Mode, OFlags, ResolveFlags, fstat, mkdirat, openat, openat2},
    mount::{self, MountFlags, MountPropagationFlags, MoveMountFlags, OpenTreeFlags, UnmountFlags},
    process::{self, DumpableBehavior, Pid, Resource, Rlimit, Signal, WaitOptions},
};

use super::Reach;

const DEVICES: [&str; 6] = ["null", "zero", "full", "random", "urandom", "tty"];
const DEVICE_LINKS: [(&str, &str); 5] =
    [("ptmx", "pts/ptmx"), ("fd", "/proc/self/fd"), ("stdin", "fd/0"), ("stdout", "fd/1"), ("stderr", "fd/2")];
/// Threads count too.
const MAX_PROCESSES: u64 = 4096;
const PLAIN: u64 = MOUNT_ATTR_NOSUID | MOUNT_ATTR_NODEV;

/// Returns in a new process, the first of its namespaces: when it ends, all of them do. The caller must have one
/// thread, and exits with that process's status.
pub fn enter(reach: &Reach) -> Result<()> {
    let (user, group) = (process::geteuid().as_raw(), process::getegid().as_raw());
    let network = if reach.network { 0 } else { libc::CLONE_NEWNET };
    let kinds = libc::CLONE_NEWNS | libc::CLONE_NEWPID | libc::CLONE_NEWIPC | network;
    // SAFETY: none of these flags unshares memory or descriptors.
    let unshare = |kinds| checked(unsafe { libc::unshare(kinds) }.into());
    // In a namespace of users, root could not write a workspace that another user owns.
    if user != 0 || unshare(kinds).is_err() {
        unshare(kinds | libc::CLONE_NEWUSER).context("cannot make a user namespace")?;
        let maps = [
            ("setgroups", "deny".into()),
            ("uid_map", format!("{user} {user} 1")),
            ("gid_map", format!("{group} {group} 1")),
        ];
        maps.iter()
            .try_for_each(|(name, text)| fs::write(format!("/proc/self/{name}"), text))
            .context("cannot map the user")?;
        // Here it counts this namespace's processes alone.
        let _ =
            process::setrlimit(Resource::Nproc, Rlimit { current: Some(MAX_PROCESSES), maximum: Some(MAX_PROCESSES) });
    }
    // SAFETY: there is no other thread.
    if let Some(first) = Pid::from_raw(checked(unsafe { libc::fork() }.into())? as i32) {
        let status = process::waitpid(Some(first), WaitOptions::empty())?.and_then(|(_, status)| status.exit_status());
        std::process::exit(status.unwrap_or(1));
    }
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    build_root(reach).context("cannot mount its files")?;
    if !reach.network {
        raise_loopback().context("cannot make its loopback")?;
    }
    Ok(process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?)
}

fn build_root(reach: &Reach) -> Result<()> {
    mount::mount_change("/", MountPropagationFlags::REC | MountPropagationFlags::PRIVATE)?;
    let (root, plain) = (reach.private.join("root"), MountFlags::NOSUID | MountFlags::NODEV);
    mount::mount("tmpfs", &root, "tmpfs", plain, c"mode=755")?;
    for folder in ["proc", "dev/pts", "dev/shm"] {
        fs::create_dir_all(root.join(folder))?;
    }
    mount::mount("proc", root.join("proc"), "proc", plain | MountFlags::RDONLY, None)?;
    mount::mount("devpts", root.join("dev/pts"), "devpts", MountFlags::NOSUID, c"newinstance,ptmxmode=666,mode=620")?;
    mount::mount("tmpfs", root.join("dev/shm"), "tmpfs", plain, c"mode=1777,size=25%")?;
    DEVICE_LINKS.iter().try_for_each(|(name, target)| symlink(target, root.join("dev").join(name)))?;

    let handle = open_real(&root)?;
    for device in DEVICES.map(|name| Path::new("/dev").join(name)).iter().filter(|device| device.exists()) {
        bind(&handle, device, device, MOUNT_ATTR_NOSUID | MOUNT_ATTR_RDONLY)?;
    }
    bind(&handle, &reach.private.join("tmp"), Path::new("/tmp"), PLAIN)?;
    let own = reach.temporary();
    let read = reach.read.iter().filter(|path| {
        !path.starts_with("/proc") && !path.starts_with("/dev/random") && !path.starts_with("/dev/urandom")
    });
    let mut binds: Vec<(&PathBuf, bool)> =
        read.map(|path| (path, false)).chain(reach.write.iter().chain([&own]).map(|path| (path, true))).collect();
    // Outer folders first, and of two for one place the writable one last.
    binds.sort();
    binds.dedup_by(|inner, outer| {
        inner.0.starts_with(outer.0) && inner.1 <= outer.1 && Some(inner.0) != reach.layer.as_ref()
    });
    for (path, writable) in binds {
        // Where a layer cannot be had, the folder is read-only.
        let layered =
            reach.layer.as_ref().filter(|layer| *layer == path).and_then(|_| layer(path, &reach.private).ok());
        let attributes = if writable || layered.is_some() { PLAIN } else { PLAIN | MOUNT_ATTR_RDONLY };
        bind(&handle, layered.as_ref().unwrap_or(path), path, attributes)
            .with_context(|| path.display().to_string())?;
    }
    process::chdir(&root)?;
    process::pivot_root(".", ".")?;
    mount::unmount(".", UnmountFlags::DETACH)?;
    process::chdir("/")?;
    // Only now, when no link can lead out. A name that is there already needs none.
    for (named, real) in &reach.links {
        let _ = named.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| symlink(real, named));
    }
    Ok(restrict(&handle, MOUNT_ATTR_RDONLY, 0)?)
}

/// Mounts a view of `folder` whose changes go to the role's private folder, and returns where.
fn layer(folder: &Path, private: &Path) -> io::Result<PathBuf> {
    let [upper, work, view] = ["upper", "work", "view"].map(|name| private.join(name));
    // Nothing of it need reach the disk, and a work folder that was used in that way is not taken again.
    let _ = teamcell_host::remove_all(&work);
    [&upper, &work, &view].iter().try_for_each(fs::create_dir_all)?;
    let [lower, upper, work] = [open_real(folder)?, open_real(&upper)?, open_real(&work)?];
    let [a, b, c] = [&lower, &upper, &work].map(AsRawFd::as_raw_fd);
    let options =
        format!("lowerdir=/proc/self/fd/{a},upperdir=/proc/self/fd/{b},workdir=/proc/self/fd/{c},userxattr,volatile");
    mount::mount("overlay", &view, "overlay", MountFlags::empty(), std::ffi::CString::new(options)?.as_c_str())?;
    Ok(view)
}

/// Follows no link on either side: a role may have put one in a folder's place, in the workspace or in its `/tmp`.
fn bind(root: &OwnedFd, source: &Path, target: &Path, attributes: u64) -> io::Result<()> {
    let source = open_real(source)?;
    let is_folder = FileType::from_raw_mode(fstat(&source)?.st_mode) == FileType::Directory;
    let (mut place, mut names) = (root.try_clone()?, target.iter().skip(1).peekable());
    while let Some(name) = names.next() {
        let _ = match is_folder || names.peek().is_some() {
            true => mkdirat(&place, name, Mode::RWXU),
            false => openat(&place, name, OFlags::CREATE | OFlags::EXCL | OFlags::CLOEXEC, Mode::RUSR).map(drop),
        };
        place = openat2(&place, name, OFlags::PATH | OFlags::CLOEXEC, Mode::empty(), ResolveFlags::NO_SYMLINKS)?;
    }
    let how = OpenTreeFlags::OPEN_TREE_CLONE
        | OpenTreeFlags::OPEN_TREE_CLOEXEC
        | OpenTreeFlags::AT_RECURSIVE
        | OpenTreeFlags::AT_EMPTY_PATH;
    let tree = mount::open_tree(&source, "", how)?;
    restrict(&tree, attributes, libc::AT_RECURSIVE)?;
    Ok(mount::move_mount(
        &tree,
        "",
        &place,
        "",
        MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH | MoveMountFlags::MOVE_MOUNT_T_EMPTY_PATH,
    )?)
}

fn restrict(tree: &OwnedFd, attributes: u64, flags: libc::c_int) -> io::Result<()> {
    let change = libc::mount_attr { attr_set: attributes, attr_clr: 0, propagation: 0, userns_fd: 0 };
    let (tree, flags) = (tree.as_raw_fd(), flags | libc::AT_EMPTY_PATH);
    // SAFETY: the call only reads the empty path and `change`, whose size it is given.
    checked(unsafe {
        libc::syscall(libc::SYS_mount_setattr, tree, c"".as_ptr(), flags, &raw const change, size_of_val(&change))
    })
    .map(drop)
}

fn raise_loopback() -> io::Result<()> {
    let socket = std::net::UdpSocket::bind("0.0.0.0:0")?;
    // SAFETY: the request is plain integers, with a name that ends in a NUL, and the call only reads it.
    checked(unsafe {
        let mut request: libc::ifreq = std::mem::zeroed();
        request.ifr_name[..2].copy_from_slice(&[b'l' as _, b'o' as _]);
        request.ifr_ifru.ifru_flags = (libc::IFF_UP | libc::IFF_LOOPBACK | libc::IFF_RUNNING) as _;
        libc::ioctl(socket.as_raw_fd(), libc::SIOCSIFFLAGS as _, &raw const request).into()
    })
    .map(drop)
}

pub fn open_real(path: &Path) -> io::Result<OwnedFd> {
    Ok(openat2(CWD, path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty(), ResolveFlags::NO_SYMLINKS)?)
}

fn checked(result: libc::c_long) -> io::Result<libc::c_long> {
    if result < 0 { Err(Error::last_os_error()) } else { Ok(result) }
}
