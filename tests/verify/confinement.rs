//! What the tests that a hook runs are kept from, by each agent's transcript and settings.

use gatewright::verify::agents::confinement::{Confinement, Signs};
use serde_json::{Value, json};

fn signs(agent: &str, settings: &[Value], record: Value) -> Signs {
    let settings = Vec::from_iter(settings.iter().map(|value| json!({ "folder": "/p", "value": value })));
    let signs = json!({ "agent": agent, "home": "/h", "project": "/p", "settings": settings, "record": record, "isReal": true });
    serde_json::from_value(signs).unwrap()
}

fn of(agent: &str, settings: &[Value], record: Value) -> Option<Confinement> {
    signs(agent, settings, record).confinement().unwrap()
}

fn assert_hides(confinement: &Confinement, paths: &[&str]) {
    assert!(paths.iter().all(|it| confinement.hidden.contains(*it)), "{confinement:?}");
}

#[test]
fn claude_codes_settings_hide_paths_in_each_of_their_forms() {
    let filesystem = json!({ "denyRead": ["~/a/", "./b"], "deny": [{ "path": ["/c"] }, { "path": "/open", "access": "write" }] });
    let settings = [
        json!({ "sandbox": { "enabled": false, "filesystem": filesystem } }),
        json!({ "sandbox": { "enabled": true, "credentials": { "envVars": [{ "name": "KEY" }] } } }),
        json!({ "permissions": { "deny": ["Read(.env)", "Read(./keys/**)", "Read(/d/e)", "Read(//f)", "Edit(/open)"] } }),
    ];
    assert_eq!(of("claude", &settings[..1], Value::Null), None);
    let found = of("claude", &settings, Value::Null).unwrap();
    assert_hides(&found, &["/h/.ssh", "/h/a", "/p/b", "/c", "/p/**/.env", "/p/keys", "/p/d/e", "/f"]);
    assert!(!found.network && !found.hidden.contains("/open") && found.withheld.contains("KEY"));
}

#[test]
fn a_sandbox_that_only_claude_codes_transcript_has_is_matched_or_refused() {
    let told = |list: Value| {
        let content = format!("Filesystem: {}\n", json!({ "read": { "denyOnly": list } }));
        signs("claude", &[], json!({ "attachment": { "content": content } })).confinement()
    };
    assert_hides(&told(json!(["/a"])).unwrap().unwrap(), &["/a"]);
    assert!(told(json!(["/a", "... and 3 more (truncated for prompt size)"])).is_err());
}

#[test]
fn codex_is_confined_unless_its_transcript_says_otherwise() {
    let turn = |profile: Value| of("codex", &[], json!({ "payload": { "permission_profile": profile } }));
    let managed = |network: &str, entries: Value| {
        turn(json!({ "type": "managed", "network": network, "file_system": { "entries": entries } })).unwrap()
    };
    let special =
        |kind, access| json!({ "path": { "type": "special", "value": { "kind": kind } }, "access": access });
    assert!(of("codex", &[], Value::Null).is_some_and(|it| !it.network));
    assert_eq!(turn(json!({ "type": "disabled" })), None);
    assert!(turn(json!({ "type": "of a later release" })).is_some());

    let denied = json!({ "path": { "type": "path", "path": "/secret" }, "access": "deny" });
    let usual = managed("enabled", json!([special("root", "read"), special("slash_tmp", "write"), denied]));
    assert!(
        usual.network && usual.shares_tmp && usual.hidden.contains("/secret") && !usual.hidden.contains("/")
    );
    let narrow = managed("restricted", json!([special("minimal", "read")]));
    assert!(
        !narrow.network
            && !narrow.shares_tmp
            && narrow.hidden.contains("/")
            && narrow.readable.contains("/usr")
    );
}

#[test]
fn an_agent_that_turns_its_own_sandbox_off_stays_confined() {
    let on = [json!({ "security": { "toolSandboxing": true } }), json!("# ours\nkeys/\n")];
    let earlier = of("gemini", &on, Value::Null);
    assert_hides(earlier.as_ref().unwrap(), &["/p/**/.env", "/p/**/keys"]);
    assert_eq!(of("gemini", &[], Value::Null), None);
    let wider =
        [json!({ "security": { "toolSandboxing": true }, "tools": { "sandboxNetworkAccess": true } })];
    for settings in [&wider[..], &[]] {
        let later = Signs { earlier: earlier.clone(), ..signs("gemini", settings, Value::Null) };
        assert_eq!(later.confinement().unwrap(), earlier);
    }
}

#[test]
fn cursor_is_confined_unless_a_file_says_otherwise() {
    assert!(of("cursor", &[], Value::Null).is_some());
    assert_eq!(of("cursor", &[json!({ "type": "insecure_none" })], Value::Null), None);
    assert_eq!(of("cursor", &[json!({ "sandbox": { "mode": "disabled" } })], Value::Null), None);
    assert_hides(&of("cursor", &[json!({ "readBoundary": "workspace" })], Value::Null).unwrap(), &["/"]);
}
