//! Lays out a release's native code by a trace: the places in the component that a training has reached, in that order.
//!
//! A place is the offset at which a function begins, or at which it goes on after a branch. A system maps code 64 kB at
//! a time, and a run that has waited for the disk finds none of it in the processor's caches, so what runs should be dense.

mod body;
pub(crate) mod trace;

use std::{collections::HashMap, convert::Infallible};

use wasm_encoder::{
    BranchHints, CodeSection, Component, FunctionSection, Module, ModuleSection,
    reencode::{Error, Reencode, ReencodeComponent},
};
use wasmparser::{CodeSectionReader, FuncType, FunctionSectionReader, Parser, Payload, TypeRef, ValType};

type Result<T> = std::result::Result<T, Error>;

/// The same component, with the functions of `trace` first and their branches to other places hinted as unlikely.
pub fn arrange(component: &[u8], trace: &[usize]) -> crate::Result<Vec<u8>> {
    rewrite(component, Aim::Arrange(&trace.iter().copied().zip(0..trace.len()).rev().collect()))
}

#[derive(Clone, Copy)]
enum Aim<'a> {
    /// Have each place report that it is reached.
    Trace,
    /// By when each place was first reached.
    Arrange(&'a HashMap<usize, usize>),
}

fn rewrite(component: &[u8], mut aim: Aim) -> crate::Result<Vec<u8>> {
    let mut rewritten = Component::new();
    let parsed = aim.parse_component(&mut rewritten, Parser::new(0), component);
    parsed.map_err(|error| crate::Error::Component(error.to_string()))?;
    Ok(rewritten.finish())
}

impl Reencode for Aim<'_> {
    type Error = Infallible;
}

impl ReencodeComponent for Aim<'_> {
    fn parse_component_submodule(&mut self, component: &mut Component, parser: Parser, bytes: &[u8]) -> Result<()> {
        let (mut module, mut rewriter) = (Module::new(), Rewriter::of(parser.clone(), bytes, *self)?);
        rewriter.parse_core_module(&mut module, parser, bytes)?;
        if !rewriter.hints.is_empty() {
            module.section(&rewriter.hints);
        }
        component.section(&ModuleSection(&module));
        Ok(())
    }
}

struct Rewriter<'a> {
    aim: Aim<'a>,
    /// Imported functions come first, and stay.
    imported: usize,
    /// The old index of each function, in the new order.
    old: Vec<usize>,
    /// What stands for each function, by its old index.
    new: Vec<u32>,
    /// The type of the function that reports a place, if one is added.
    reporter: Option<u32>,
    hints: BranchHints,
}

impl<'a> Rewriter<'a> {
    fn of(parser: Parser, module: &[u8], aim: Aim<'a>) -> Result<Self> {
        let (mut imported, mut types, mut bodies) = (0, Vec::new(), Vec::new());
        let (mut reporter, mut has_table) = (None, false);
        for payload in parser.parse_all(module) {
            match payload? {
                Payload::TypeSection(all) => {
                    let wanted = FuncType::new([ValType::I32], []);
                    reporter = all.into_iter_err_on_gc_types().position(|it| it.is_ok_and(|it| it == wanted));
                }
                Payload::ImportSection(imports) => {
                    imported = imports.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
                }
                Payload::FunctionSection(all) => types = all.into_iter().collect::<wasmparser::Result<_>>()?,
                Payload::TableSection(_) => has_table = true,
                Payload::CodeSectionEntry(body) => {
                    bodies.push((body.get_operators_reader()?.original_position(), body))
                }
                _ => {}
            }
        }
        let mut old = Vec::from_iter(0..imported + bodies.len());
        if let Aim::Arrange(reached) = aim {
            old[imported..].sort_by_key(|it| reached.get(&bodies[it - imported].0).unwrap_or(&usize::MAX));
        }
        let mut new = vec![0; old.len()];
        old.iter().zip(0..).for_each(|(&function, index)| new[function] = index);
        // Each instance looks up every function that frees an export's answer, and most of those are the same.
        let mut first = HashMap::new();
        for ((index, kind), (_, body)) in new[imported..].iter_mut().zip(types).zip(&bodies) {
            *index = *first.entry((kind, body.as_bytes())).or_insert(*index);
        }
        let reporter = reporter.filter(|_| has_table && matches!(aim, Aim::Trace)).map(|it| it as u32);
        Ok(Self { aim, imported, old, new, reporter, hints: BranchHints::new() })
    }

    fn in_order<T: Clone>(&self, section: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
        let entries: Vec<T> = section.into_iter().collect::<wasmparser::Result<_>>()?;
        Ok(self.old[self.imported..].iter().map(|function| entries[function - self.imported].clone()).collect())
    }
}

impl Reencode for Rewriter<'_> {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32> {
        Ok(self.new[function as usize])
    }

    fn parse_function_section(&mut self, types: &mut FunctionSection, section: FunctionSectionReader) -> Result<()> {
        for index in self.in_order(section)?.into_iter().chain(self.reporter) {
            types.function(index);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, code: &mut CodeSection, section: CodeSectionReader) -> Result<()> {
        for (body, index) in self.in_order(section)?.into_iter().zip(self.imported as u32..) {
            match self.aim {
                Aim::Trace if self.reporter.is_some() => {
                    code.function(&body::reporting(self, &body)?);
                }
                Aim::Arrange(reached) if reached.contains_key(&body.get_operators_reader()?.original_position()) => {
                    let (function, hints) = body::hinted(self, &body, |place| !reached.contains_key(&place))?;
                    code.function(&function);
                    if !hints.is_empty() {
                        self.hints.function_hints(index, hints);
                    }
                }
                _ => self.parse_function_body(code, body)?,
            }
        }
        if self.reporter.is_some() {
            code.function(&trace::reporter());
        }
        Ok(())
    }
}
