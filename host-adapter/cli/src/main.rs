//! The `teamcell` command: arguments, the terminal and the MCP server, on the runtime.

mod app;
mod board;
mod ceiling;
mod commands;
mod editor;
mod exit;
mod found;
mod input;
mod offer;
mod outcome;
mod output;
mod platform;
mod rehearsal;
mod terminal;
mod terms;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{app::App, exit::Exit};

/// Runs teams of AI agents, each role in its own WebAssembly sandbox.
#[derive(Parser)]
#[command(name = "teamcell", version)]
struct Cli {
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Run a team on a mission
    Run(commands::run::Args),
    /// Go on with a run that paused, failed or was stopped
    Resume(commands::resume::Args),
    /// List, show and delete runs
    #[command(subcommand)]
    Runs(commands::runs::Command),
    /// Make this folder's .teamcell, with a team to start from
    Init,
    /// List, edit, check and share teams
    #[command(subcommand)]
    Team(commands::team::Command),
    /// Give a task to a named subagent
    Delegate(commands::delegate::Args),
    /// Manage named subagents
    #[command(subcommand)]
    Roster(commands::roster::Command),
    /// Manage the private skill library, and give skills to roles
    #[command(subcommand)]
    Skill(commands::skill::Command),
    /// Show and change which model each role uses
    #[command(subcommand)]
    Model(commands::model::Command),
    /// Serve teams to an MCP client on standard input and output
    Mcp(commands::mcp::Args),
    /// Show what each role of a team can reach, and check it
    Audit(commands::audit::Args),
    /// Bring over teams, skills, subagents and model overrides from DeepSeek Harness
    Migrate(commands::migrate::Args),
    /// Write the embedded WebAssembly component to a file
    Component(commands::component::Args),
    /// Check the home, the providers' configuration and shell confinement
    Doctor {
        /// In place of that, make one small request on this route, and say what works
        #[arg(long = "try", value_name = "ROUTE")]
        route: Option<String>,
    },
    /// Print a script that completes teamcell's commands in a shell
    Completions(commands::completions::Args),
}

fn main() -> ExitCode {
    teamcell_runtime::supervise_if_asked();
    let Cli { json, command } = Cli::parse();
    dispatch(command, json).unwrap_or_else(|error| exit::report(&error, json)).into()
}

fn dispatch(command: Command, json: bool) -> anyhow::Result<Exit> {
    // Taking the component apart would only delay the exit.
    let app = || App::open(json).map(|app| &*Box::leak(Box::new(app)));
    match command {
        Command::Run(args) => commands::run::run(app()?, &args),
        Command::Resume(args) => commands::resume::run(app()?, &args),
        Command::Runs(command) => commands::runs::run(app()?, &command),
        Command::Init => commands::init::run(app()?),
        Command::Team(command) => commands::team::run(app()?, &command),
        Command::Delegate(args) => commands::delegate::run(app()?, &args),
        Command::Roster(command) => commands::roster::run(app()?, &command),
        Command::Skill(command) => commands::skill::run(app()?, &command),
        Command::Migrate(args) => commands::migrate::run(app()?, &args),
        Command::Model(command) => commands::model::run(app()?, &command),
        Command::Mcp(args) => commands::mcp::run(app()?, &args),
        Command::Audit(args) => commands::audit::run(app()?, &args),
        Command::Component(args) => commands::component::run(json, &args),
        Command::Doctor { route } => commands::doctor::run(json, route.as_deref()),
        Command::Completions(args) => commands::completions::run(json, &args),
    }
}
