//! What depends on the operating system.

#[cfg(target_env = "musl")]
mod heap;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering};

pub use system::{SHELL, edit, interruptions, is_open};
use system::{echo, has_terminal};

/// While it lasts, typing is not shown. What was typed is then thrown away.
pub struct Hush(());

impl Hush {
    pub fn begin() -> Option<Self> {
        let is_hushed = has_terminal() && echo(false).is_ok();
        HUSHED.store(is_hushed, Ordering::SeqCst);
        is_hushed.then(|| Self(()))
    }

    /// Also for a process that exits at once.
    pub fn end() {
        if HUSHED.swap(false, Ordering::SeqCst) {
            echo(true).ok();
        }
    }
}

impl Drop for Hush {
    fn drop(&mut self) {
        Self::end();
    }
}

static HUSHED: AtomicBool = AtomicBool::new(false);
