//! What a check is kept from, and what a builder must leave alone.

use gatewright::gate::protect;
use gatewright::secrets;

fn pairs(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|(left, right)| ((*left).into(), (*right).into())).collect()
}

#[test]
fn secrets_go_by_whole_words_or_a_password_in_a_url() {
    let variables = pairs(&[
        ("stripeApiKey", "x"),
        ("KEYBOARD", "x"),
        ("PGPASSWORD", "x"),
        ("CACHE", "redis://:x@cache.invalid"),
        ("REGISTRY", "http://npm.invalid:4873/@scope"),
    ]);
    assert_eq!(secrets::withheld(&variables), ["stripeApiKey", "PGPASSWORD", "CACHE"]);
}

#[test]
fn an_ignore_pattern_hides_a_cache_but_never_a_named_path() {
    let before = pairs(&[("tests/a", "1"), ("tests/b", "1")]);
    let after = pairs(&[("tests/a", "2"), ("tests/c", "1"), ("tests/cache/x", "1")]);
    let changes = |ignored: &str| protect::changes(&before, &after, &["tests".into()], &[ignored.into()]);
    assert_eq!(changes("ca*e"), ["changed: tests/a", "removed: tests/b", "added: tests/c"]);
    assert_eq!(changes("tests").len(), 4);
}
