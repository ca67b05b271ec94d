use teamcell_contract::ExtraTool;

use super::{Answer, Component, exports::teamcell::plugin::tools::Guest, teamcell::plugin::types::Tool};
use crate::{
    agents,
    problem::{from_json, to_json},
    store::home::Home,
};

impl Guest for Component {
    fn catalog(caller: String) -> Answer<Vec<Tool>> {
        Ok(agents::catalog(&Home::mounted(), &from_json("caller", &caller)?)?.into_iter().map(Into::into).collect())
    }

    fn annotations(name: String) -> String {
        to_json(&agents::annotations(&name))
    }

    fn call(caller: String, name: String, arguments: String) -> Answer<String> {
        Ok(to_json(&agents::call(&Home::mounted(), &from_json("caller", &caller)?, &name, &arguments)?))
    }

    fn conclude(reply: String, outcome: String) -> Answer<String> {
        Ok(to_json(&agents::conclude(&Home::mounted(), from_json("reply", &reply)?, from_json("outcome", &outcome)?)?))
    }
}

impl From<ExtraTool> for Tool {
    fn from(ExtraTool { name, description, parameters, .. }: ExtraTool) -> Self {
        Self { name, description, parameters: parameters.to_string() }
    }
}
