use std::cell::RefCell;

use teamcell_contract::{Access, Failure, Mount, Start};
use wasip2::filesystem::{preopens, types::DescriptorFlags};

use super::{Answer, Component, exports::teamcell::plugin::cell as wit};
use crate::{
    cell::{
        conversation::{Conversation, retell},
        offer::Offer,
        toolbox::{Toolbox, gather},
        web,
    },
    problem::{Problem, from_json, to_json},
};

impl wit::Guest for Component {
    type Toolbox = Toolbox;
    type Conversation = RefCell<Conversation>;

    fn read_page(content_type: String, body: Vec<u8>) -> Answer<String> {
        Ok(web::read_page(&content_type, &body)?)
    }

    fn retell(start: String) -> Answer<String> {
        Ok(to_json(&retell(from_json("start", &start)?)))
    }
}

/// A host that mounts more than it says would make the manifest a lie, so the cell looks for itself.
fn open_toolbox(mounts: Vec<wit::Mount>, tools: Vec<String>) -> Result<Toolbox, Problem> {
    let describe = |path: &str, writable| [path, if writable { " (write)" } else { " (read)" }].concat();
    let found = preopens::get_directories().into_iter().map(|(directory, path)| {
        let writes = (DescriptorFlags::MUTATE_DIRECTORY | DescriptorFlags::WRITE).bits();
        // A directory that will not say what it allows may allow anything.
        describe(&path, directory.get_flags().map_or(true, |flags| flags.bits() & writes != 0))
    });
    // Lists and not sets, since a second folder could hide under the path of the first.
    let mut found: Vec<String> = found.collect();
    let mut promised: Vec<String> = mounts.iter().map(|mount| describe(&mount.path, mount.writable)).collect();
    found.sort();
    promised.sort();
    if found != promised {
        let message = format!("the cell was promised the preopens {promised:?} and was given {found:?}");
        return Err(Problem::refused("wrong-preopens", message));
    }
    let mount = |wit::Mount { path, real, writable }| Mount {
        path,
        real,
        digest: None,
        access: if writable { Access::Write } else { Access::Read },
    };
    Toolbox::new(mounts.into_iter().map(mount).collect(), tools).checked()
}

impl wit::GuestToolbox for Toolbox {
    fn open(mounts: Vec<wit::Mount>, tools: Vec<String>) -> Answer<wit::Toolbox> {
        Ok(wit::Toolbox::new(open_toolbox(mounts, tools)?))
    }

    fn catalog(&self) -> Vec<wit::Tool> {
        let tool = |Offer { name, description, parameters }| wit::Tool {
            name: name.into(),
            description: description.into(),
            parameters: to_json(&parameters),
        };
        Toolbox::catalog(self).map(tool).collect()
    }

    fn draft(&self, name: String, arguments: String) -> Option<wit::Draft> {
        Toolbox::draft(self, &name, &arguments).map(|(path, of)| wit::Draft { path, of })
    }

    fn call(&self, name: String, arguments: String) -> wit::ToolResult {
        let outcome = Toolbox::call(self, &name, &arguments);
        wit::ToolResult { is_error: outcome.is_err(), content: outcome.unwrap_or_else(|error| error) }
    }

    fn search(&self, arguments: String, part: u32, parts: u32) -> Option<String> {
        Toolbox::search(self, &arguments, part, parts)
    }

    fn gather(&self, shares: Vec<String>) -> Answer<String> {
        Ok(gather(&shares)?)
    }
}

impl wit::GuestConversation for RefCell<Conversation> {
    fn open(mounts: Vec<wit::Mount>, start: String) -> Answer<wit::Conversation> {
        let start: Start = from_json("start", &start)?;
        let toolbox = open_toolbox(mounts, start.tools.clone())?;
        Ok(wit::Conversation::new(Self::new(Conversation::new(start, toolbox))))
    }

    fn next(&self) -> Answer<String> {
        Ok(to_json(&self.borrow_mut().next_event()))
    }

    fn request(&self, order: String) -> Answer<String> {
        Ok(self.borrow_mut().request(&from_json("order", &order)?)?)
    }

    fn chunk(&self, data: String) -> bool {
        self.borrow_mut().chunk(&data)
    }

    fn close(&self, failure: Option<wit::Failure>) {
        let convert =
            |wit::Failure { status, code, message, retry_after }| Failure { status, code, message, retry_after };
        self.borrow_mut().close(failure.map(convert));
    }

    fn draft(&self) -> Option<wit::Draft> {
        self.borrow().draft().map(|(path, of)| wit::Draft { path, of })
    }

    fn call(&self) {
        self.borrow_mut().call();
    }

    fn answer(&self, wit::ToolResult { content, is_error }: wit::ToolResult) {
        self.borrow_mut().answer(if is_error { Err(content) } else { Ok(content) });
    }
}
