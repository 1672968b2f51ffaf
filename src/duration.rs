//! A length of time as people write it, in a flag or in `gatewright.json`.

use lexical_parse_float::FromLexical;

/// The milliseconds in a time such as `500ms`, `90s`, `5m`, `1.5h` or `7d`. A bare number is seconds. It must be above 0.
pub fn milliseconds(time: &str) -> Option<f64> {
    let amount = time.trim_end_matches(|it: char| it.is_ascii_alphabetic());
    let unit_ms = match time.strip_prefix(amount)? {
        "ms" => 1.0,
        "" | "s" => 1000.0,
        "m" => 60_000.0,
        "h" => 3_600_000.0,
        "d" => 86_400_000.0,
        _ => return None,
    };
    let ms = f64::from_lexical(amount.as_bytes()).ok()? * unit_ms;
    (ms > 0.0 && ms.is_finite()).then_some(ms)
}
