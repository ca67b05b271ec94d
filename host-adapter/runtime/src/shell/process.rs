//! Runs one task under a supervisor, until it ends, runs out of time or is cancelled.

use std::{
    io::{self, PipeReader, Read, Write},
    net::TcpListener,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use tokio_util::sync::CancellationToken;

use super::output::Output;
use crate::platform::{self, Supervisor, Task};

/// A command that prints this much is in a loop.
const MAX_TOTAL_BYTES: u64 = 256 << 20;
const CANCEL_CHECK: Duration = Duration::from_millis(20);
/// How long the supervisor may take to end everything.
const GRACE: Duration = Duration::from_secs(5);

/// Returns the output, as an error unless the command exited with 0. `serve` gets each port of its namespace.
pub fn run(
    task: &Task,
    kept: &mut Option<Supervisor>,
    timeout: Duration,
    cancel: &CancellationToken,
    mut serve: impl FnMut(TcpListener),
) -> io::Result<Result<String, String>> {
    let (mut printed, printed_end) = io::pipe()?;
    let mut supervisor = Supervisor::of(task, kept.take(), printed_end)?;
    if let Some(input) = &mut supervisor.input {
        // If this fails the supervisor has exited, and its reason is read below.
        let _ = input.write_all((serde_json::to_string(task)? + "\n").as_bytes());
        let ports = task.reach.iter().filter(|reach| reach.namespaces).flat_map(|reach| &reach.ports);
        ports.map_while(|_| platform::receive(input)).for_each(&mut serve);
        printed = task.stays().then(|| platform::receive::<PipeReader>(input)).flatten().unwrap_or(printed);
    }

    let (sender, chunks) = mpsc::sync_channel(4);
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(read @ 1..) = printed.read(&mut buffer)
            && sender.send(buffer[..read].to_vec()).is_ok()
        {}
    });

    let started = Instant::now();
    let mut output = Output::default();
    let mut stopped: Option<(String, Instant)> = None;
    loop {
        match chunks.recv_timeout(CANCEL_CHECK) {
            Ok(chunk) => output.push(&chunk),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
        let reason = match &stopped {
            Some((_, since)) if since.elapsed() > GRACE => {
                supervisor.process.kill()?;
                break;
            }
            Some(_) => continue,
            None if cancel.is_cancelled() => "Cancelled".into(),
            None if started.elapsed() > timeout => format!("Ended at its time limit of {} s", timeout.as_secs()),
            None if output.total > MAX_TOTAL_BYTES => format!("Ended after printing {} MiB", MAX_TOTAL_BYTES >> 20),
            None => continue,
        };
        supervisor.input = None;
        stopped = Some((reason, Instant::now()));
    }

    let status = match supervisor.input.as_ref().filter(|_| task.stays()).and_then(platform::receive_status) {
        Some(status) => {
            *kept = Some(supervisor);
            Some(status)
        }
        None => supervisor.end()?,
    };
    let mut text = output.text();
    let ending = match (stopped, status) {
        (Some((reason, _)), _) => reason,
        (None, Some(0)) => return Ok(Ok(if text.is_empty() { "[No output.]".into() } else { text })),
        (None, Some(code)) => format!("Exit status {code}"),
        (None, None) => "Ended by a signal".into(),
    };
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(Err(format!("{text}[{ending}.]")))
}
