use gatewright::approval::rules::ToolRules;

#[test]
fn deny_beats_ask_and_ask_beats_allow_whoever_says_them() {
    let globs = |all: &[&str]| all.iter().map(|it| it.to_string()).collect();
    let rules = ToolRules {
        allow: globs(&["*_file"]),
        ask: globs(&["{write,delete}_*"]),
        deny: globs(&["*delete*"]),
    };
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
        ("delete_file", false, Some("ask"), Some("deny")),
    ] {
        let verdict = rules.rule_on(tool, is_read_only, policy).map(|it| it.verdict);
        assert_eq!(verdict.as_deref(), expected, "{tool} {policy:?}");
    }
}
