//! Kernels that lack a way to confine a shell. A seccomp filter makes this one answer as they do.

use std::thread;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mechanism {
    Both,
    Namespaces,
    Landlock,
    Neither,
}

impl Mechanism {
    pub fn has_namespaces(self) -> bool {
        matches!(self, Self::Both | Self::Namespaces)
    }

    /// Runs `test` on a thread of its own, whose child processes have only this mechanism.
    pub fn alone<T: Send>(self, test: impl FnOnce() -> T + Send) -> T {
        let no_landlock = matches!(self, Self::Namespaces | Self::Neither).then_some(libc::SYS_landlock_create_ruleset);
        let missing = no_landlock.into_iter().chain((!self.has_namespaces()).then_some(libc::SYS_unshare));
        let (rules, answer) = (missing.map(|call| (call, vec![])).collect(), SeccompAction::Errno(libc::ENOSYS as u32));
        let filter =
            SeccompFilter::new(rules, SeccompAction::Allow, answer, std::env::consts::ARCH.try_into().unwrap());
        let filter: BpfProgram = filter.unwrap().try_into().unwrap();
        let work = || {
            seccompiler::apply_filter(&filter).unwrap();
            test()
        };
        thread::scope(|scope| scope.spawn(work).join().unwrap_or_else(|_| panic!("it failed under {self:?}")))
    }
}

pub fn under_each(test: impl Fn(Mechanism) + Sync) {
    for mechanism in [Mechanism::Both, Mechanism::Namespaces, Mechanism::Landlock] {
        mechanism.alone(|| test(mechanism));
    }
}
