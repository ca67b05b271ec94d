//! `bash`, as its model is told of it. The host runs it.

use teamcell_contract::Grant;

use super::{Offer, offer};

pub const OFFER: Offer = offer(
    "bash",
    "Runs a command with bash in the workspace and returns its output and exit status. Each call is a new shell \
     with no input and a time limit, and whatever it leaves running is ended. Use relative or real paths: \
     /workspace and /skills are names that only the file tools know.",
    &[("command", "string", "The command line.")],
    &["command"],
);

/// What to add to that description for the holder of a grant.
pub fn reach(Grant { shell, further, .. }: &Grant) -> String {
    let Some(shell) = shell else { return String::new() };
    let mut facts = vec![format!("The limit is {} s.", shell.timeout_seconds)];
    if !shell.confined {
        return format!(" {} It is not confined, so keep to the workspace.", facts[0]);
    }
    let toolchains = further.toolchains.as_ref().map(|_| "the user's toolchains");
    let readable = ["your folders", "the system's programs"]
        .into_iter()
        .chain(toolchains)
        .chain(shell.read.iter().map(String::as_str));
    facts.push(format!("It can read only {}.", readable.collect::<Vec<_>>().join(", ")));
    facts.push(
        if further.namespaces { "/tmp and $TMPDIR are yours alone." } else { "Use $TMPDIR, as /tmp is closed." }.into(),
    );
    facts.push(match (shell.network, further.hosts.join(", ")) {
        (true, _) => "It can use the network.".into(),
        (_, hosts) if hosts.is_empty() => "It reaches no other machine.".into(),
        (_, hosts) => format!("Through the proxy in $HTTPS_PROXY it reaches these hosts, and no others: {hosts}."),
    });
    if !shell.network {
        facts.push(
            if further.namespaces { "It has a localhost of its own." } else { "It cannot listen on a port." }.into(),
        );
    }
    if further.layer {
        facts.push("You can build and test in the workspace, but what commands write there is thrown away, and nobody else sees it.".into());
    }
    if !further.env.is_empty() {
        facts.push(format!("The operator has passed on these variables: {}.", further.env.join(", ")));
    }
    format!(" {}", facts.join(" "))
}
