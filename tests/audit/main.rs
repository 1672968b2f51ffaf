//! Auditing a reader.

#![cfg(test)]

#[path = "../support/cases.rs"]
mod cases;

use gatewright::approval::{DeniedBy, screen_outcome};
use gatewright::audit::{AuditError, AuditOptions, AuditReport, audit_log};
use gatewright::screen::{IssueCode, Vocabulary};
use serde_json::json;
use std::error::Error;
use std::io::{self, Read};

const DENIED: &str = r#"{"disposition":{"kind":"denied","deniedBy":"hook"}}"#;

fn audit(log: &str) -> AuditReport {
    audit_log(log.as_bytes(), &AuditOptions::default()).unwrap()
}

#[test]
fn a_shared_outcome_has_the_same_issues_in_a_log_as_alone() {
    for case in cases::cases("gate-outcomes") {
        let report = audit(&json!({ "gate": case["record"] }).to_string());
        if report.records == 1 {
            let issues: Vec<_> = report.findings.into_iter().flat_map(|finding| finding.issues).collect();
            assert_eq!(issues, screen_outcome(&case["record"], &Vocabulary::default()), "{}", case["name"]);
        } else {
            assert!(case["record"].get("disposition").is_none(), "{}", case["name"]);
        }
    }
}

#[test]
fn a_log_of_many_chunks_is_counted_whole_in_any_layout() {
    let records = vec![DENIED; 20_000];
    for log in [records.join("\r\n"), format!("\u{FEFF}[{}]", records.join(","))] {
        let report = audit(&log);
        assert_eq!((report.records, report.defective, report.malformed), (20_000, 0, 0));
        assert_eq!(Vec::from_iter(report.by_denied_by), [(DeniedBy::Hook, 20_000)]);
    }
}

#[test]
fn a_malformed_line_is_a_finding_and_hides_nothing_after_it() {
    let report = audit(&format!("{DENIED}\n{{\"dispo\n{{}}\n{{\"settlement\":1}}\n"));
    assert_eq!((report.records, report.defective, report.malformed, report.skipped), (2, 1, 1, 1));
    assert_eq!((report.findings[0].line, report.findings[0].issues[0].code), (2, IssueCode::Json));
    assert_eq!(report.findings[1].line, 4);
}

#[test]
fn what_cannot_be_read_is_an_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let error = audit_log(DENIED.as_bytes().chain(Broken), &AuditOptions::default()).unwrap_err();
    assert_eq!(error.source().unwrap().to_string(), "unplugged");
    let error = audit_log(&b"\xFF\xFE{\0}\0"[..], &AuditOptions::default()).unwrap_err();
    assert!(matches!(error, AuditError::Encoding(_)) && error.to_string().contains("UTF-16LE"));
}
