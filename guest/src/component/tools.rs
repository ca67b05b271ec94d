use super::{Answer, Component, exports::teamcell::plugin::tools::Guest, teamcell::plugin::types::Tool};
use crate::{
    home::Home,
    problem::{from_json, to_json},
    toolbox::ToolSpec,
    tools,
};

impl Guest for Component {
    fn catalog(caller: String) -> Answer<Vec<Tool>> {
        Ok(tools::catalog(&Home::mounted(), &from_json("caller", &caller)?)?.into_iter().map(Into::into).collect())
    }

    fn annotations(name: String) -> String {
        tools::annotations(&name).to_string()
    }

    fn call(caller: String, name: String, arguments: String) -> Answer<String> {
        Ok(to_json(&tools::call(&Home::mounted(), &from_json("caller", &caller)?, &name, &arguments)?))
    }

    fn conclude(reply: String, outcome: String) -> Answer<String> {
        Ok(to_json(&tools::conclude(&Home::mounted(), from_json("reply", &reply)?, from_json("outcome", &outcome)?)?))
    }
}

impl From<ToolSpec> for Tool {
    fn from(ToolSpec { name, description, parameters }: ToolSpec) -> Self {
        Self { name, description, parameters: parameters.to_string() }
    }
}
