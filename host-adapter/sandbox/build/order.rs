//! Puts the component's functions in the order in which a run calls them, and changes nothing else.
//!
//! Native code keeps that order, and a system maps it 64 kB at a time. In the linker's order, what a run needs is
//! spread over most of it.

use std::{convert::Infallible, mem};

use wasm_encoder::{
    CodeSection, Component, FunctionSection, Module, ModuleSection,
    reencode::{Error, Reencode, ReencodeComponent},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Operator, Parser, Payload, TypeRef};

type Result<T> = std::result::Result<T, Error>;

/// How the exports end that nearly every run calls.
const EVERYDAY: &str = "presets#set-project presets#prepare models#check-settings models#overrides-file audit#grants \
    run.start run.command run.report run.summary run.view run.render \
    conversation.open conversation.next conversation.request conversation.chunk conversation.close";

pub fn arrange(component: &[u8]) -> Result<Vec<u8>> {
    let mut arranged = Component::new();
    EachModule.parse_component(&mut arranged, Parser::new(0), component)?;
    Ok(arranged.finish())
}

struct EachModule;

impl Reencode for EachModule {
    type Error = Infallible;
}

impl ReencodeComponent for EachModule {
    fn parse_component_submodule(&mut self, component: &mut Component, parser: Parser, bytes: &[u8]) -> Result<()> {
        let mut module = Module::new();
        Order::of(bytes)?.parse_core_module(&mut module, parser, bytes)?;
        component.section(&ModuleSection(&module));
        Ok(())
    }
}

struct Order {
    /// Imported functions come first, and stay.
    imported: usize,
    /// The old index of each function that the module defines, in the new order.
    old: Vec<usize>,
    /// The new index of each function, by its old one.
    new: Vec<u32>,
}

impl Order {
    /// Depth first, along direct calls.
    fn of(module: &[u8]) -> Result<Self> {
        let (mut imported, mut everyday, mut callees) = (0, Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(imports) => {
                    imported = imports.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
                }
                Payload::ExportSection(exports) => {
                    let exports = exports.into_iter().flatten().filter(|it| is_everyday(it.name));
                    everyday.extend(exports.map(|it| it.index as usize));
                }
                Payload::CodeSectionEntry(body) => {
                    let callee = |operator| match operator {
                        Operator::Call { function_index } => Some(function_index as usize),
                        _ => None,
                    };
                    callees.push(Vec::from_iter(body.get_operators_reader()?.into_iter().flatten().filter_map(callee)));
                }
                _ => {}
            }
        }
        let all = imported + callees.len();
        let (mut old, mut new) = (Vec::new(), Vec::from_iter((0..all).map(|it| (it < imported).then_some(it as u32))));
        let mut next: Vec<usize> = everyday.into_iter().chain(imported..all).rev().collect();
        while let Some(function) = next.pop() {
            if new[function].is_none() {
                new[function] = Some((imported + old.len()) as u32);
                old.push(function);
                next.extend(mem::take(&mut callees[function - imported]).into_iter().rev());
            }
        }
        Ok(Self { imported, old, new: new.into_iter().flatten().collect() })
    }

    fn apply<T: Clone>(&self, section: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
        let entries: Vec<T> = section.into_iter().collect::<wasmparser::Result<_>>()?;
        Ok(self.old.iter().map(|function| entries[function - self.imported].clone()).collect())
    }
}

fn is_everyday(export: &str) -> bool {
    let unversioned = export.split_once('@').zip(export.split_once('#')).map(|((a, _), (_, b))| format!("{a}#{b}"));
    unversioned.is_some_and(|name| EVERYDAY.split(' ').any(|end| name.ends_with(end)))
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32> {
        Ok(self.new[function as usize])
    }

    fn parse_function_section(&mut self, types: &mut FunctionSection, section: FunctionSectionReader) -> Result<()> {
        for index in self.apply(section)? {
            types.function(index);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, code: &mut CodeSection, section: CodeSectionReader) -> Result<()> {
        self.apply(section)?.into_iter().try_for_each(|body| self.parse_function_body(code, body))
    }
}
