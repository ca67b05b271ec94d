//! A supervisor that runs one command after another in the same namespaces.
//!
//! Each line of its input is a [`Task`]. Over that same socket it answers with a pipe for the output, and with the status
//! as one byte once all that the command started has ended.

use std::{
    io::{self, BufRead},
    os::fd::AsFd,
    process::{self, Stdio},
    sync::mpsc,
    thread,
};

use anyhow::{Context, Result, ensure};
use rustix::{
    io::Errno,
    process::{WaitOptions, wait},
};

use super::{namespaces, restrict};
use crate::platform::{
    Task,
    system::{Family, send},
};

pub fn stay(mut task: Task) -> Result<i32> {
    let reach = task.reach.take().context("there is no grant")?;
    namespaces::enter(&reach)?;
    ensure!(process::id() == 1, "the supervisor is not the first process of its namespace");
    let (lines, queue) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lock().lines().map_while(io::Result::ok).for_each(|line| drop(lines.send(line)));
        // The kernel ends the rest of the namespace.
        process::exit(0);
    });
    loop {
        let (mut command, (printed, output)) = (task.command()?, io::pipe()?);
        restrict(&reach, &mut command)?;
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
        send(printed.as_fd())?;
        drop(printed);
        let (family, _) =
            Family::start(command, Some(&reach)).with_context(|| format!("cannot start {}", task.command[0]))?;
        let status = family.wait()?;
        // SAFETY: it takes no memory. From the first process of a namespace, it reaches all the others and no stranger.
        unsafe { libc::kill(-1, libc::SIGKILL) };
        while matches!(wait(WaitOptions::from_bits_retain(libc::__WALL as u32)), Ok(_) | Err(Errno::INTR)) {}
        rustix::io::write(io::stdin(), &[status as u8])?;
        drop(output);
        task = serde_json::from_str(&queue.recv()?)?;
    }
}
