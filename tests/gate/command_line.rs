//! Times and shell words, as they are written on a command line.

use gatewright::duration::milliseconds;
use gatewright::quoting::quoted;

#[test]
fn a_time_has_a_unit_or_is_seconds() {
    for (time, ms) in
        [("500ms", 500.0), ("90", 9e4), ("90s", 9e4), (".5m", 3e4), ("1.5h", 5.4e6), ("2d", 1.728e8)]
    {
        assert_eq!(milliseconds(time), Some(ms), "{time}");
    }
}

#[test]
fn what_is_not_a_time_above_0_is_refused() {
    for time in
        ["", "s", ".", "0", "0ms", "-1s", "5w", "5M", "5 m", "1m30s", "soon", "inf", "NaN", "1e999", "5é"]
    {
        assert_eq!(milliseconds(time), None, "{time}");
    }
}

#[test]
fn a_word_is_quoted_only_if_a_shell_would_change_it() {
    for (word, expected) in [
        ("./a-b_c/d.js:1,2=@+", "./a-b_c/d.js:1,2=@+"),
        ("", "''"),
        ("a b", "'a b'"),
        ("$HOME*\n", "'$HOME*\n'"),
        ("it's", r"'it'\''s'"),
    ] {
        assert_eq!(quoted(word), expected);
    }
}
