//! What one process costs, and how a figure is printed.

use std::{
    env,
    process::{self, Command, Stdio},
    time::Instant,
};

const STAND_IN: &str = "--measure";

#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub wall_ms: f64,
    /// User and system time.
    pub cpu_ms: f64,
    pub peak_mib: f64,
}

/// Prints a figure, beside its target if it has one.
pub fn report(what: &str, value: f64, unit: &str, at_most: Option<f64>) {
    let verdict = |limit| format!("at most {limit}: {}", if value <= limit { "met" } else { "MISSED" });
    println!("  {what:<58}{value:>10.2} {unit:<5} {}", at_most.map(verdict).unwrap_or_default());
}

/// Prints our figure beside a peer's, of which it should be a fraction.
pub fn compare(what: &str, peer: &str, ours: f64, theirs: f64, unit: &str, times_less: Option<f64>) {
    report(&format!("{what}, {peer}"), theirs, unit, None);
    let limit = times_less.map(|times| (theirs / times * 10.0).floor() / 10.0);
    report(&format!("{what}, teamcell ({:.1} times less)", theirs / ours), ours, unit, limit);
}

pub fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median cost of `times` commands from `next`, each of which must exit with 0.
pub fn cost(times: usize, mut next: impl FnMut() -> Command) -> Cost {
    typical(&Vec::from_iter((0..times).map(|_| sample(&next()))))
}

/// The medians of `rounds`, each of which measures us and then a peer. A virtual machine's speed changes from one minute
/// to the next, and so it does for both.
pub fn in_turns(rounds: usize, mut round: impl FnMut() -> [Cost; 2]) -> [Cost; 2] {
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..rounds).map(|_| round().into()).unzip();
    [typical(&ours), typical(&theirs)]
}

fn typical(costs: &[Cost]) -> Cost {
    let of = |part: fn(&Cost) -> f64| median(costs.iter().map(part).collect());
    Cost { wall_ms: of(|it| it.wall_ms), cpu_ms: of(|it| it.cpu_ms), peak_mib: of(|it| it.peak_mib) }
}

/// A child's peak memory starts from its parent's, so the command is started by a fresh copy of this program.
pub fn sample(command: &Command) -> Cost {
    let mut stand_in = Command::new(env::current_exe().unwrap());
    stand_in.arg(STAND_IN).arg(command.get_program()).args(command.get_args());
    stand_in.env_clear().envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let output = stand_in.current_dir(command.get_current_dir().unwrap()).stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    let [wall_ms, cpu_ms, peak_mib] = serde_json::from_slice(&output.stdout).unwrap();
    Cost { wall_ms, cpu_ms, peak_mib }
}

pub fn stand_in_if_asked() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [flag, program, arguments @ ..] = &arguments[..] else { return };
    if flag != STAND_IN {
        return;
    }
    let start = Instant::now();
    let status = Command::new(program).args(arguments).stdout(Stdio::null()).status().unwrap();
    let wall_ms = start.elapsed().as_secs_f64() * 1e3;
    // SAFETY: rusage is plain numbers, for which zero is valid, and getrusage only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let millis = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
    println!("{:?}", [wall_ms, millis(usage.ru_utime) + millis(usage.ru_stime), usage.ru_maxrss as f64 / 1024.0]);
    process::exit(i32::from(!status.success()));
}
