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
        assert_eq!(parse_gate_file(reply).ok(), parse_design(reply).ok());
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
