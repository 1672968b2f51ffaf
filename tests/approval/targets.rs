//! Which proxies share their approvals.

use gatewright::approval::logins::{Login, Newcomer};
use gatewright::approval::target::{Launch, Setting, Target};

/// A line such as `NAME=value server --flag`.
fn target(line: &str) -> Target {
    let (mut settings, mut words) = (Vec::new(), Vec::new());
    for word in line.split(' ') {
        match word.split_once('=').filter(|_| words.is_empty()) {
            Some((name, value)) => settings.push(Setting { name: name.into(), value: value.into() }),
            None => words.push(word.into()),
        }
    }
    Launch { words, settings, owner: Vec::new(), ignored: vec!["BUILD_*".into()] }.target()
}

#[test]
fn whatever_may_point_a_server_elsewhere_makes_it_another() {
    for (left, right) in [
        ("TARGET=staging s", "TARGET=production s"),
        ("ANYTHING=1 s", "ANYTHING=2 s"),
        ("A=1 s", "s"),
        ("DB=postgres://a:pw@one/x s", "DB=postgres://a:pw@two/x s"),
        ("DB=postgres://ann:pw@one/x s", "DB=postgres://bob:pw@one/x s"),
        ("STRIPE_KEY=sk_test_aaaaaaaaaaaaaaaa1 s", "STRIPE_KEY=sk_live_aaaaaaaaaaaaaaaa1 s"),
        ("JIRA_PROJECT_KEY=ONE s", "JIRA_PROJECT_KEY=TWO s"),
        ("APP_CREDENTIALS=/keys/one.json s", "APP_CREDENTIALS=/keys/two.json s"),
        ("npm_config_registry=one s", "npm_config_registry=two s"),
        ("TARGET_PID=1 s", "TARGET_PID=2 s"),
        ("SSH_HOST=one s", "SSH_HOST=two s"),
        ("s --region one", "s --region two"),
    ] {
        assert_ne!(target(left).identity, target(right).identity, "{left}");
    }
}

#[test]
fn a_new_session_or_token_leaves_it_the_same() {
    for (left, right, is_rotated) in [
        ("A=1 B=2 s", "B=2 A=1 s", false),
        ("TERM_SESSION_ID=1 SHLVL=1 CLAUDE_CODE_SESSION_ID=1 s", "TERM_SESSION_ID=2 s", false),
        ("BUILD_NUMBER=1 s", "BUILD_NUMBER=2 s", false),
        ("API_TOKEN=old s", "API_TOKEN=new s", true),
        ("DB=postgres://a:old@one/x s", "DB=postgres://a:new@one/x s", true),
        ("s --api-key old", "s --api-key new", true),
        ("s --token=old", "s --token=new", true),
        ("s -e PASSWORD=old", "s -e PASSWORD=new", true),
    ] {
        let (left, right) = (target(left), target(right));
        assert_eq!(left.identity, right.identity, "{left:?}");
        assert_eq!(left.credentials != right.credentials, is_rotated, "{left:?}");
    }
}

#[test]
fn an_approver_sees_where_it_acts_and_no_secret() {
    let line = "TARGET=blue X=production DB_PASSWORD=test DATABASE_URL=postgres://a:pw@db/app?x=y OTHER=hidden \
                DSN=a:pw@tcp(db) s word --token prod --region eu https://h/s/aVeryLongPrivateKey/mcp";
    let shown =
        ["eu", "https://h/s/…/mcp", "DATABASE_URL=postgres://a@db/app", "TARGET=blue", "X=production"];
    assert_eq!(target(line).details, shown);
    for (line, shown) in [
        (
            "DB_CREDS=u:hidden DB_PW=prod DB_PSW=hidden DB_X=hidden DB=u:hidden X=test123 USE_SERVER=false s",
            "",
        ),
        ("SQL=Server=one;Password=hidden;Key=hidden s", "SQL=Server=one"),
        (
            "DRY_RUN=1 DB_HOST=db:5432 s --read-only --env=blue",
            "--read-only --env=blue DB_HOST=db:5432 DRY_RUN=1",
        ),
        ("STRIPE_KEY=sk_live_aaaaaaaaaaaaaaaa1 s", "STRIPE_KEY=(live key)"),
        ("s --verbose /srv/files https://hidden@h/", "/srv/files https://h"),
    ] {
        assert_eq!(target(line).details.join(" "), shown);
    }
}

/// Starts proxies in turn, each with the credentials of a letter. A capital's keeps running. It gives their accounts.
fn accounts(starts: &str) -> String {
    let (mut known, mut accounts) = (Vec::<Login>::new(), String::new());
    for (count, letter) in starts.chars().enumerate() {
        let (print, fresh) = (letter.to_lowercase().to_string(), count.to_string());
        known = Newcomer { known, print, fresh, now: 1000.0, ask_life_ms: 10.0 }.admit();
        known[0].is_in_use = letter.is_uppercase();
        accounts += known[0].account.as_ref().unwrap();
    }
    accounts
}

#[test]
fn new_credentials_take_over_only_from_those_that_they_must_have_replaced() {
    for (starts, expected) in
        [("aab", "000"), ("abc", "000"), ("Ab", "01"), ("Abab", "0101"), ("Abac", "0103"), ("abab", "0020")]
    {
        assert_eq!(accounts(starts), expected, "{starts}");
    }
}
