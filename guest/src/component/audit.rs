use super::{Answer, Component, exports::teamcell::plugin::audit::Guest};
use crate::{
    agents::describe_extra_tools,
    cell::probe,
    problem::{from_json, to_json},
    run,
    store::prepare::regrant,
};

impl Guest for Component {
    fn grants(spec: String) -> Answer<String> {
        Ok(to_json(&run::grants(&from_json("spec", &spec)?)))
    }

    fn routes(spec: String) -> Answer<String> {
        Ok(to_json(&run::routes(&from_json("spec", &spec)?)))
    }

    fn regrant(spec: String, terms: String) -> Answer<String> {
        let terms = from_json("terms", &terms)?;
        let mut spec = regrant(from_json("spec", &spec)?, &terms)?;
        describe_extra_tools(&mut spec, &terms);
        Ok(to_json(&spec))
    }

    fn widenings(saved: String, current: String) -> Answer<Vec<String>> {
        Ok(run::widenings(&saved, &current)?)
    }

    fn can_read(path: String) -> Answer<bool> {
        Ok(probe::can_read(&path))
    }

    fn can_write(path: String) -> Answer<bool> {
        Ok(probe::can_write(&path))
    }
}
