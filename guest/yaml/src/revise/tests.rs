use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::*;

const TEAM: &str = r#"# Reviews releases.
name: 'Release'   # shown in lists

members:
  # Writes.
  - name: writer
    prompt: |
      You write.

      # Not a comment
    tools: [read, "grep"]  # enough
    skills:
    - a # first
    - b

  # Checks.
  - { name: critic, needs: [writer] }
  - name: 发布
    skills:   # none yet
    approval: true
# The end.
"#;

fn after(text: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut value: Value = parse(text).unwrap();
    change(&mut value);
    revise(text, &value).unwrap()
}

#[track_caller]
fn changes(from: &str, to: &str, change: impl FnOnce(&mut Value)) {
    assert!(TEAM.contains(from));
    assert_eq!(after(TEAM, change), TEAM.replacen(from, to, 1));
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

#[test]
fn a_small_change_touches_only_its_own_text() {
    changes("'Release'", "Ship", |team| team["name"] = json!("Ship"));
    changes("'Release'   # shown in lists", "|-   # shown in lists\n  a\n  b", |team| team["name"] = json!("a\nb"));
    changes(r#""grep"]"#, r#""grep", glob]"#, |team| list(&mut team["members"][0]["tools"]).push(json!("glob")));
    changes("[read, ", "[", |team| drop(list(&mut team["members"][0]["tools"]).remove(0)));
    changes("- b\n", "- b\n    - c\n", |team| list(&mut team["members"][0]["skills"]).push(json!("c")));
    changes("[writer] }", "[writer], skills: [a] }", |team| team["members"][1]["skills"] = json!(["a"]));
    changes("skills:   #", "skills: [a]   #", |team| team["members"][2]["skills"] = json!(["a"]));
    changes("true\n", "true\n    color: \"#fff\"\n", |team| team["members"][2]["color"] = json!("#fff"));
    changes("write.\n\n      # Not a comment", "edit.", |team| team["members"][0]["prompt"] = json!("You edit.\n"));
}

#[test]
fn a_key_that_goes_leaves_its_comment() {
    let remove = |role: &mut Value, key| drop(role.as_object_mut().unwrap().shift_remove(key));
    changes(r#"tools: [read, "grep"]  "#, "", |team| remove(&mut team["members"][0], "tools"));
    changes("    approval: true\n", "", |team| remove(&mut team["members"][2], "approval"));
    changes(", needs: [writer]", "", |team| remove(&mut team["members"][1], "needs"));
}

#[test]
fn an_item_moves_and_goes_with_its_comments() {
    let critic = "\n\n  # Checks.\n  - { name: critic, needs: [writer] }";
    changes(critic, "", |team| drop(list(&mut team["members"]).remove(1)));
    let swapped = after(TEAM, |team| list(&mut team["members"]).swap(1, 2));
    assert!(swapped.contains(&format!("approval: true{critic}\n# The end.")), "{swapped}");
}

#[test]
fn a_windows_file_stays_one() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let change = |team: &mut Value| team["members"][2]["prompt"] = json!("one\ntwo\n");
    assert_eq!(after(&windows(TEAM), change), windows(&after(TEAM, change)));
}

#[test]
fn changing_an_anchored_value_leaves_its_aliases_as_they_read() {
    let revised = after("a: &x [read] # base\nb: *x # same\n", |value| list(&mut value["a"]).push(json!("bash")));
    assert_eq!(revised, "a: &x [read, bash] # base\nb: [read] # same\n");
}

#[test]
fn what_cannot_be_patched_is_written_anew_under_its_heading() {
    let revised = after("# Heading\na: &x one\nb: *x\n", |value| value["a"] = json!("two"));
    assert_eq!(revised, "# Heading\na: two\nb: one\n");
}

fn any_value() -> impl Strategy<Value = Value> {
    let text = "[-a1 \n\t\r#:,'\"\\[\\]{}|>&*!%@?~.\u{85}\u{a0}\u{2028}\u{feff}中😀]{0,8}|null|true|1e3|0x1f|---";
    let leaf = prop_oneof![4 => text.prop_map(Value::from), 1 => any::<bool>().prop_map(Value::from)];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec(("[a-c]", inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_value_can_be_written(value in any_value()) {
        let value = json!({ "key": value });
        prop_assert_eq!(parse::<Value>(&write(&value).unwrap()).unwrap(), value);
    }

    #[test]
    fn any_value_can_replace_another_and_the_comments_around_stay(
        first in any_value(),
        second in any_value(),
        at in prop::sample::select(vec![
            "/name", "/members/0/prompt", "/members/0/tools", "/members/0/tools/1", "/members/0/skills/0",
            "/members/1/needs", "/members/2/name", "/members/2/skills",
        ]),
    ) {
        let mut text = TEAM.to_owned();
        for value in [first, second] {
            text = after(&text, |team| *team.pointer_mut(at).unwrap() = value.clone());
            prop_assert_eq!(parse::<Value>(&text).unwrap().pointer(at).cloned(), Some(value));
            prop_assert!(["# Writes.", "# Checks.", "# The end."].iter().all(|kept| text.contains(kept)), "{}", text);
        }
    }
}

#[test]
fn the_first_items_comment_moves_with_it_and_outlives_it() {
    let text = "a:\n  # All.\n\n  # One.\n  - 1\n  # Two.\n  - 2\n";
    assert_eq!(
        after(text, |value| list(&mut value["a"]).reverse()),
        "a:\n  # All.\n\n  # Two.\n  - 2\n  # One.\n  - 1\n"
    );
    assert_eq!(after(text, |value| value["a"] = json!([2])), "a:\n  # All.\n\n  # One.\n  # Two.\n  - 2\n");
}
