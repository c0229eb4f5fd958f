//! Every JSON key that the release printed is still printed, with a value of the same type.

use std::collections::BTreeSet;

use super::*;

const KEYS_FILE: &str = "json-keys.txt";
const INPUTS: [&str; 4] = ["progress.sqlite", "club.yaml", "faulty.yaml", "positions.jsonl"];

/// A command's arguments, and the keys of its output.
struct Case {
    arguments: String,
    keys: BTreeSet<String>,
}

/// In the file, each `$ ARGUMENTS` line is followed by a line for each key.
fn recorded_cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for line in fs::read_to_string(fixture(KEYS_FILE)).unwrap().lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix("$ ") {
            Some(arguments) => cases.push(Case { arguments: arguments.to_owned(), keys: BTreeSet::new() }),
            None => cases.last_mut().expect("a command comes first").keys.extend([line.to_owned()]),
        }
    }
    cases
}

fn printed_keys(program: impl AsRef<Path>, arguments: &str) -> BTreeSet<String> {
    // The status is not asked for: some keys appear only beside a fault.
    let output = command(program, &home_with(&INPUTS), arguments).output().unwrap();
    let mut keys = BTreeSet::new();
    json_values(&output.stdout).iter().for_each(|value| collect_keys(value, "", &mut keys));
    keys
}

/// Adds a line such as `.verdict.shapes[].kind string` for `value` and for all within it.
fn collect_keys(value: &Value, path: &str, keys: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| collect_keys(item, &format!("{path}[]"), keys));
            "array"
        }
        Value::Object(members) => {
            members.iter().for_each(|(key, member)| collect_keys(member, &format!("{path}.{key}"), keys));
            "object"
        }
    };
    if !path.is_empty() {
        keys.insert(format!("{path} {kind}"));
    }
}

#[test]
fn every_released_key_is_still_printed() {
    let cases = recorded_cases();
    assert!(!cases.is_empty());
    for Case { arguments, keys } in cases {
        assert!(!keys.is_empty(), "no keys are recorded for `{arguments}`");
        let printed = printed_keys(THIS_BUILD, &arguments);
        let lost: Vec<_> = keys.difference(&printed).collect();
        assert!(lost.is_empty(), "`{arguments}` no longer prints {lost:#?}");
    }
}

#[test]
#[ignore = "adds the keys that the binary in GOMOKU_TUTOR_RELEASE prints to the fixture"]
fn record_keys() {
    let release = std::env::var_os("GOMOKU_TUTOR_RELEASE").expect("set GOMOKU_TUTOR_RELEASE to a released binary");
    let release = fs::canonicalize(release).unwrap();
    let mut sections = Vec::new();
    for Case { arguments, mut keys } in recorded_cases() {
        keys.extend(printed_keys(&release, &arguments));
        sections.push(format!("$ {arguments}\n{}\n", Vec::from_iter(keys).join("\n")));
    }
    fs::write(fixture(KEYS_FILE), sections.join("\n")).unwrap();
}
