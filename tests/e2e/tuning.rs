//! How a release rewrites the component before it compiles it.

use teamcell_host::arrange;

const HINTS: &[u8] = b"metadata.code.branch_hint";

fn component(module: &str) -> Vec<u8> {
    wat::parse_str(format!("(component (core module {module}))")).unwrap()
}

fn find(bytes: &[u8], part: &[u8]) -> usize {
    bytes.windows(part.len()).position(|it| it == part).unwrap()
}

/// The places that begin with `i64.const` of these numbers.
fn trace(component: &[u8], numbers: &[u8]) -> Vec<usize> {
    numbers.iter().map(|&number| find(component, &[0x42, number])).collect()
}

/// A component without its section of hints, which may stand anywhere, and that section.
fn apart(mut component: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
    let size = find(&component, HINTS) - 2;
    let hints = component.drain(size - 1..=size + usize::from(component[size])).collect();
    (component, hints)
}

#[test]
fn functions_move_to_the_order_of_the_trace_with_everything_that_names_them() {
    let module = |functions: [(u32, u8, u32); 3], [a, b, c]: [u32; 3]| {
        let function = |(kind, mark, next)| format!("(func (type {kind}) i64.const {mark} drop ref.func {next} drop)");
        let named = format!(r#"(table 2 funcref) (elem (i32.const 0) {b} {c}) (export "a" (func {a}))"#);
        let types = r#"(type (func)) (type (func (param i32))) (import "" "" (func (type 0)))"#;
        component(&format!("{types} {} {named}", functions.map(function).concat()))
    };
    let linked = module([(0, 11, 2), (0, 12, 0), (1, 13, 1)], [1, 2, 3]);

    let arranged = arrange(&linked, &[trace(&linked, &[13, 11, 13]), vec![9999]].concat()).unwrap();

    assert_eq!(arranged, module([(1, 13, 2), (0, 11, 3), (0, 12, 0)], [2, 3, 1]));
    assert_eq!(arrange(&linked, &[]).unwrap(), linked);
}

#[test]
fn the_first_of_equal_functions_stands_for_the_others() {
    let module = |[a, b, c]: [u32; 3]| {
        let named = format!(r#"(export "a" (func {a})) (export "b" (func {b})) (export "c" (func {c}))"#);
        component(&format!("(func nop) (func (param i32) nop) (func nop) {named}"))
    };
    assert_eq!(arrange(&module([0, 1, 2]), &[]).unwrap(), module([0, 1, 0]));
}

#[test]
fn each_place_that_was_not_reached_is_hinted_as_unlikely() {
    let module = |likely: &str, unlikely: &str, added: &str| {
        component(&format!(
            "(func (param i32) i64.const 11 drop
               block
                 block
                   block local.get 0 {likely} br_if 0 i64.const 12 drop br 1 end
                   i64.const 13 drop local.get 0 br_if 1
                   i64.const 14 drop return
                 end
                 {added} i64.const 15 drop return
               end
               i64.const 16 drop
               block local.get 0 {unlikely} br_if 0 i64.const 17 drop return end
               i64.const 18 drop)"
        ))
    };
    let [likely, unlikely] = ["01", "00"].map(|value| format!(r#"(@metadata.code.branch_hint "\{value}")"#));
    let linked = module("", "", "");

    let arranged = arrange(&linked, &trace(&linked, &[11, 13, 14, 16, 17])).unwrap();

    let wanted = module(&likely, &unlikely, &format!("block i32.const 0 {unlikely} br_if 0 end"));
    assert_eq!(apart(arranged), apart(wanted));
}
