//! Rewrites one function. Nothing that is added changes what it computes.

use std::collections::BTreeMap;

use wasm_encoder::{BlockType, BranchHint, Function, reencode::Reencode};
use wasmparser::{FunctionBody, Operator};

use super::{Result, Rewriter};

/// The function, with a call of the module's last one at each of its places.
pub fn reporting(module: &mut Rewriter, body: &FunctionBody) -> Result<Function> {
    let (mut function, mut is_place) = (module.new_function_with_parsed_locals(body)?, true);
    for step in body.get_operators_reader()?.into_iter_with_offsets() {
        let (operator, at) = step?;
        if is_place {
            function.instructions().i32_const(at as i32).call(module.old.len() as u32);
        }
        is_place = is_before_place(&operator);
        function.instruction(&module.instruction(operator)?);
    }
    Ok(function)
}

fn is_before_place(operator: &Operator) -> bool {
    matches!(operator, Operator::BrIf { .. } | Operator::Loop { .. } | Operator::End)
}

/// The function, and hints by which the compiler moves each place that `is_cold` to its end.
pub fn hinted(
    module: &mut Rewriter,
    body: &FunctionBody,
    is_cold: impl Fn(usize) -> bool,
) -> Result<(Function, Vec<BranchHint>)> {
    let mut function = module.new_function_with_parsed_locals(body)?;
    // Whether each hinted branch is likely, and for each open block the branches to its end that have no hint yet.
    let (mut likely, mut open) = (BTreeMap::new(), vec![None::<Vec<usize>>]);
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, at) = (operators.read()?, function.byte_len());
        let mut is_unmarked = is_before_place(&operator) && !operators.eof() && is_cold(operators.original_position());
        match operator {
            Operator::Block { .. } | Operator::If { .. } => open.push(Some(Vec::new())),
            Operator::Loop { .. } => open.push(None),
            Operator::BrIf { .. } if std::mem::take(&mut is_unmarked) => drop(likely.insert(at, true)),
            Operator::BrIf { relative_depth } => {
                open.iter_mut().nth_back(relative_depth as usize).into_iter().flatten().for_each(|to| to.push(at));
            }
            Operator::End => {
                if let Some(&branch) = open.pop().flatten().unwrap_or_default().first().filter(|_| is_unmarked) {
                    likely.insert(branch, false);
                    is_unmarked = false;
                }
            }
            _ => {}
        }
        function.instruction(&module.instruction(operator)?);
        // Only a branch can be hinted, so the place gets one that the compiler will remove.
        if is_unmarked {
            function.instructions().block(BlockType::Empty).i32_const(0);
            likely.insert(function.byte_len(), false);
            function.instructions().br_if(0).end();
        }
    }
    let hint = |(at, is_likely): (usize, bool)| BranchHint {
        branch_func_offset: at as u32,
        branch_hint_value: is_likely.into(),
    };
    Ok((function, likely.into_iter().map(hint).collect()))
}
