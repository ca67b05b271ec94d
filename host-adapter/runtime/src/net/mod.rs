//! The hosts that an operator grants, and the two ways to them: `web_fetch`, and a shell's proxy.

pub mod fetch;
mod hosts;
mod proxy;

pub use hosts::{allows, host_rule};
pub use proxy::Proxy;
