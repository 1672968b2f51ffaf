use gatewright::approval::rules::{ToolName, ToolRules};

fn rules(allow: &[&str], ask: &[&str], deny: &[&str]) -> ToolRules {
    let globs = |all: &[&str]| all.iter().map(|it| it.to_string()).collect();
    ToolRules { allow: globs(allow), ask: globs(ask), deny: globs(deny) }
}

fn named(name: &str) -> ToolName {
    ToolName { written: name.into(), folded: name.trim().to_lowercase() }
}

#[test]
fn deny_beats_ask_and_ask_beats_allow_whoever_says_them() {
    let rules = rules(&["*_file"], &["{write,delete}_*"], &["*delete*", "DropTable"]);
    for (tool, is_read_only, policy, expected) in [
        ("read_file", false, None, Some("allow")),
        ("write_file", true, None, Some("ask")),
        ("delete_file", true, None, Some("deny")),
        ("files/delete/all", false, None, Some("deny")),
        ("list", false, None, Some("ask")),
        ("list", true, None, Some("allow")),
        ("list", false, Some("allow"), None),
        ("read_file", true, Some("ask"), None),
        ("read_file", false, Some("deny"), None),
        ("read_file", false, Some("maybe"), None),
        ("write_file", false, Some("allow"), Some("ask")),
        ("write_file", false, Some("ask"), None),
        ("delete_file", false, Some("ask"), Some("deny")),
        ("read_file", false, Some("abstain"), Some("allow")),
        ("list", false, Some("abstain"), Some("ask")),
        ("delete_file", false, Some("abstain"), Some("deny")),
        ("DELETE_file", false, None, Some("deny")),
        ("droptable ", false, Some("allow"), Some("deny")),
        ("Write_file", false, None, Some("ask")),
        ("read_FILE", false, None, Some("ask")),
    ] {
        let verdict = rules.rule_on(&named(tool), is_read_only, policy).map(|it| it.verdict);
        assert_eq!(verdict.as_deref(), expected, "{tool} {policy:?}");
    }
}

#[test]
fn a_rule_must_match_one_of_the_servers_tools() {
    let tools = ["read_file", "write_file"].map(named);
    for (rules, idle) in [
        (rules(&["read_*", "{read,list}_*"], &["WRITE_*"], &["{read,write}_file"]), None),
        (rules(&[], &[], &["*.env"]), Some("--deny \"*.env\"")),
        (rules(&["Read_file"], &[], &[]), Some("--allow \"Read_file\"")),
        (rules(&[], &["{read,wirte}_file"], &[]), Some("--ask \"wirte_file\"")),
    ] {
        let fault = rules.fault_among(&tools);
        assert_eq!(fault.as_deref().and_then(|it| it.split(" matches").next()), idle);
    }
    assert_eq!(rules(&["*"], &[], &[]).fault_among(&[]), None);
    assert!(rules(&[], &[], &["read_file(**/.env)"]).fault().is_some());
}
