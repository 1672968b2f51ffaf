use crate::cases::cases;
use gatewright::gate::{parse_design, parse_gate_file};
use serde_json::json;

#[test]
fn the_shared_designs_give_their_checks_or_name_their_cause() {
    for case in cases("gate-designs") {
        let reply = case["reply"].as_str().unwrap();
        match (parse_design(reply), case["error"].as_str()) {
            (Ok(checks), _) => assert_eq!(json!(checks), case["checks"], "{}", case["name"]),
            (Err(error), cause) => {
                let cause = cause.and_then(|it| it.split(',').next()).unwrap();
                assert!(error.message.contains(cause), "{}: {error}", case["name"]);
            }
        }
        let in_a_file = parse_design(reply).ok().filter(|_| case["name"] != "an extra key and a null");
        assert_eq!(parse_gate_file(reply).ok(), in_a_file, "{}", case["name"]);
    }
}

#[test]
fn a_gate_file_is_told_where_and_what_to_change() {
    let check = r#"{"name":"a","command":"b"}"#;
    for (text, message) in [
        (String::new(), "it has no checks: write a JSON array"),
        (format!("[\n{check},\n]"), "line 3, column 1: invalid JSON: a trailing comma"),
        (format!("\n[{check}"), "line 2, column 1: this bracket is never closed"),
        (format!("[{check}]\n{check}"), "line 2, column 1: a check outside the array"),
        (format!("[{check}]\n[{check},{check}]"), "line 2, column 1: a second array of checks"),
        (r#"[{"name":"the reply","command":""}]"#.into(), "line 1, column 1: check 1 has no command"),
    ] {
        let error = parse_gate_file(&text).unwrap_err();
        assert!(error.code == "invalid_gate" && error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn an_unknown_key_is_refused_in_a_gate_file_and_dropped_from_a_reply() {
    for (text, message) in [
        (
            r#"[{"name":"a","command":"b"},{"name":"c","command":"d","cwd":"api"}]"#,
            r#"check 2 has an unknown key "cwd"; the allowed keys are name, command, expectExit, strict"#,
        ),
        (
            r#"{"checks":[{"name":"a","command":"b"},{"name":"c","command":"d"}],"protect":["tests"]}"#,
            r#"the file has an unknown key "protect"; the allowed keys are checks"#,
        ),
    ] {
        let error = parse_gate_file(text).unwrap_err();
        assert_eq!((error.code, error.to_string()), ("invalid_gate", format!("line 1, column 1: {message}")));
        let checks = json!([{ "name": "a", "command": "b" }, { "name": "c", "command": "d" }]);
        assert_eq!(json!(parse_design(text).unwrap()), checks);
    }
}
