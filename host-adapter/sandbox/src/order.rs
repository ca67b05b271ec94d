//! Finds the order in which runs first call the component's functions, so that a release can compile them in it.
//!
//! A system maps native code 64 kB at a time. In the linker's order, what a run needs is spread over most of it.

use std::{collections::BTreeSet, convert::Infallible, fs::File, hint::black_box, io::Write};

use wasm_encoder::{
    CodeSection, Component, FunctionSection, Module, ModuleSection,
    reencode::{Error, Reencode, ReencodeComponent},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};
use wasmtime::{Store, UpdateDeadline, WasmBacktrace};

use crate::wasi::State;

type Result<T> = std::result::Result<T, Error>;

/// Has `store` add each function that it enters to the file that the build names, if that exists. Such a store has no
/// deadline, so only the build that scripts/release trains with names a file.
pub(crate) fn trace(store: &mut Store<State>) -> bool {
    // A release's profile fits only code of the same shape.
    let named = black_box(option_env!("TEAMCELL_CALLS"));
    let Some(mut file) = named.and_then(|path| File::options().append(true).open(path).ok()) else { return false };
    let mut seen = BTreeSet::new();
    store.epoch_deadline_callback(move |store| {
        let entered = WasmBacktrace::capture(store).frames().first().map(|frame| frame.func_index());
        if let Some(function) = entered.filter(|&function| seen.insert(function)) {
            file.write_all(format!("{function}\n").as_bytes())?;
        }
        Ok(UpdateDeadline::Continue(0))
    });
    true
}

/// The component with the functions of `calls` first, and nothing else changed.
pub fn arrange(component: &[u8], calls: &[usize]) -> crate::Result<Vec<u8>> {
    let mut arranged = Component::new();
    let parsed = EachModule(calls).parse_component(&mut arranged, Parser::new(0), component);
    parsed.map_err(|error| crate::Error::Component(error.to_string()))?;
    Ok(arranged.finish())
}

struct EachModule<'a>(&'a [usize]);

impl Reencode for EachModule<'_> {
    type Error = Infallible;
}

impl ReencodeComponent for EachModule<'_> {
    fn parse_component_submodule(&mut self, component: &mut Component, parser: Parser, bytes: &[u8]) -> Result<()> {
        let mut module = Module::new();
        Order::of(bytes, self.0)?.parse_core_module(&mut module, parser, bytes)?;
        component.section(&ModuleSection(&module));
        Ok(())
    }
}

struct Order {
    /// Imported functions come first, and stay.
    imported: usize,
    /// The old index of each function, in the new order.
    old: Vec<usize>,
    /// The new index of each function, by its old one.
    new: Vec<u32>,
}

impl Order {
    fn of(module: &[u8], calls: &[usize]) -> Result<Self> {
        let (mut imported, mut defined) = (0, 0);
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(imports) => {
                    imported = imports.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
                }
                Payload::FunctionSection(functions) => defined = functions.count() as usize,
                _ => {}
            }
        }
        let (all, mut seen) = (imported + defined, BTreeSet::new());
        let wanted = (0..imported).chain(calls.iter().copied()).chain(0..all);
        let (old, mut new) = (Vec::from_iter(wanted.filter(|&it| it < all && seen.insert(it))), vec![0; all]);
        old.iter().zip(0..).for_each(|(&function, place)| new[function] = place);
        Ok(Self { imported, old, new })
    }

    fn apply<T: Clone>(&self, section: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
        let entries: Vec<T> = section.into_iter().collect::<wasmparser::Result<_>>()?;
        Ok(self.old[self.imported..].iter().map(|function| entries[function - self.imported].clone()).collect())
    }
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
