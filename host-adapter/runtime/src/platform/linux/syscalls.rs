//! Seccomp: the ways out that are not files.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule, TargetArch, sock_filter,
};

use super::Reach;

/// Calls from here on are newer than this filter, or belong to the x32 ABI. Programs expect older kernels to lack them.
/// The first is `setxattrat`.
const FIRST_UNKNOWN: u32 = 463;

/// What is shared with every process of the user, or reaches far into the kernel.
const FORBIDDEN: &[c_long] = &[
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_bpf,
    libc::SYS_fanotify_init,
    libc::SYS_perf_event_open,
    libc::SYS_setns,
    libc::SYS_syslog,
    libc::SYS_unshare,
    libc::SYS_userfaultfd,
];

/// Shared with every process of the user, but for namespaces.
const SHARED: &[c_long] = &[
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_msgctl,
    libc::SYS_msgget,
    libc::SYS_msgrcv,
    libc::SYS_msgsnd,
    libc::SYS_semctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_shmget,
];

/// Calls whose work a filter cannot see: io_uring opens sockets of its own. Libraries fall back when these are missing.
const ABSENT: &[c_long] = &[
    libc::SYS_io_uring_setup,
    libc::SYS_io_uring_enter,
    libc::SYS_io_uring_register,
    libc::SYS_clone3,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// Landlock does not guard extended attributes. `cp` and `tar` carry on where a file system has none.
const UNSUPPORTED: &[c_long] = &[
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];

/// Typing into a terminal, and what changes a file through a descriptor that was opened only to read.
const FORBIDDEN_IOCTLS: [u32; 6] = [
    libc::TIOCSTI as u32,
    libc::TIOCLINUX as u32,
    libc::FS_IOC_SETFLAGS as u32,
    libc::FS_IOC_SETVERSION as u32,
    0x401c_5820, // FS_IOC_FSSETXATTR
    0x4080_6685, // FS_IOC_ENABLE_VERITY
];

pub fn check() -> Result<(), String> {
    let action = libc::SECCOMP_RET_ERRNO;
    // SAFETY: the call only reads `action`.
    let filters =
        unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_GET_ACTION_AVAIL, 0, &raw const action) } == 0;
    match architecture() {
        Ok(_) if filters => Ok(()),
        Ok(_) => Err("this kernel does not offer seccomp".into()),
        Err(_) => Err(format!("there is no seccomp filter for {}", std::env::consts::ARCH)),
    }
}

fn architecture() -> Result<TargetArch> {
    Ok(std::env::consts::ARCH.try_into()?)
}

pub fn filters(reach: &Reach, unix_sockets: bool) -> Result<Vec<BpfProgram>> {
    let mut families = Vec::new();
    if reach.network || reach.namespaces || reach.is_mediated() {
        families.extend([libc::AF_INET, libc::AF_INET6]);
    }
    if reach.namespaces && !reach.network {
        families.push(libc::AF_NETLINK);
    }
    if unix_sockets {
        families.push(libc::AF_UNIX);
    }
    let mut forbidden = always(FORBIDDEN);
    let other_family: Vec<_> = families.iter().map(|family| (0, Ne, *family as u32)).collect();
    forbidden.insert(libc::SYS_socket, if families.is_empty() { vec![] } else { vec![when(&other_family)?] });
    if !reach.namespaces {
        forbidden.extend(always(SHARED));
    }
    // Only TCP that goes through `connect`, which the supervisor makes.
    if reach.is_mediated() {
        let other_kinds =
            (0..16).filter(|kind| *kind != libc::SOCK_STREAM as u32).map(|kind| when(&[(1, MaskedEq(0xF), kind)]));
        let other_protocol = when(&[(2, Ne, 0), (2, Ne, libc::IPPROTO_TCP as u32)]);
        forbidden
            .entry(libc::SYS_socket)
            .or_default()
            .extend(other_kinds.chain([other_protocol]).collect::<Result<Vec<_>>>()?);
        forbidden.extend(always(&[libc::SYS_listen]));
        for (call, flags) in [(libc::SYS_sendto, 3), (libc::SYS_sendmsg, 2), (libc::SYS_sendmmsg, 3)] {
            forbidden
                .insert(call, vec![when(&[(flags, MaskedEq(libc::MSG_FASTOPEN as u64), libc::MSG_FASTOPEN as u32)])?]);
        }
    }
    let mut pairs = vec![when(&[(0, Ne, libc::AF_UNIX as u32)])?];
    if !unix_sockets {
        // One of a pair of datagram sockets can still send to any address. A raw Unix socket is a datagram socket.
        for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
            pairs.push(when(&[(1, MaskedEq(0xF), kind as u32)])?);
        }
    }
    forbidden.insert(libc::SYS_socketpair, pairs);
    let ioctls = FORBIDDEN_IOCTLS.iter().map(|request| when(&[(1, Eq, *request)]));
    forbidden.insert(libc::SYS_ioctl, ioctls.collect::<Result<_>>()?);
    let new_user = libc::CLONE_NEWUSER as u32;
    forbidden.insert(libc::SYS_clone, vec![when(&[(0, MaskedEq(new_user.into()), new_user)])?]);
    // Limits and priorities may be set only for the caller: a limit of 0 on another process would kill it.
    forbidden.insert(libc::SYS_prlimit64, vec![when(&[(0, Ne, 0)])?]);
    forbidden.insert(libc::SYS_setpriority, vec![when(&[(0, Ne, 0)])?, when(&[(1, Ne, 0)])?]);

    Ok(vec![
        compile(forbidden, SeccompAction::Errno(libc::EPERM as u32))?,
        compile(always(ABSENT), SeccompAction::Errno(libc::ENOSYS as u32))?,
        compile(always(UNSUPPORTED), SeccompAction::Errno(libc::EOPNOTSUPP as u32))?,
        refuse_unknown(),
    ])
}

pub fn always(calls: &[c_long]) -> BTreeMap<c_long, Vec<SeccompRule>> {
    calls.iter().map(|call| (*call, Vec::new())).collect()
}

/// Holds when every `(argument, comparison, value)` does. Only the low 32 bits count, as for the kernel.
fn when(tests: &[(u8, SeccompCmpOp, u32)]) -> Result<SeccompRule> {
    let condition = |(argument, comparison, value): &(u8, SeccompCmpOp, u32)| {
        SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, comparison.clone(), u64::from(*value))
    };
    Ok(SeccompRule::new(tests.iter().map(condition).collect::<Result<_, _>>()?)?)
}

/// The result also kills a process that calls through another architecture's table.
pub fn compile(rules: BTreeMap<c_long, Vec<SeccompRule>>, action: SeccompAction) -> Result<BpfProgram> {
    Ok(SeccompFilter::new(rules, SeccompAction::Allow, action, architecture()?)?.try_into()?)
}

/// Written out, since seccompiler cannot compare a call's number with a range.
fn refuse_unknown() -> BpfProgram {
    let step = |code: u32, k: u32, jf: u8| sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_UNKNOWN, 1),
        step(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ]
}

#[cfg(test)]
mod tests {
    use std::os::unix::net::{UnixDatagram, UnixStream};

    use super::*;

    /// Older kernels get this filter, which the end-to-end tests do not meet on a new one.
    #[test]
    fn where_landlock_cannot_confine_unix_sockets_only_connected_pairs_remain() {
        let can_make = |unix_sockets| {
            let on_its_own_thread = std::thread::spawn(move || {
                filters(&Reach::default(), unix_sockets)
                    .unwrap()
                    .iter()
                    .for_each(|it| seccompiler::apply_filter(it).unwrap());
                [UnixStream::pair().is_ok(), UnixDatagram::pair().is_ok(), UnixDatagram::unbound().is_ok()]
            });
            on_its_own_thread.join().unwrap()
        };
        assert_eq!(can_make(false), [true, false, false]);
        assert_eq!(can_make(true), [true, true, true]);
    }
}
