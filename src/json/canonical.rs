//! The RFC 8785 form of JSON, with one change: a number that a double would round stays as it was written.
//!
//! The libraries take a parsed value, in which two different 64-bit ids are already one number.

use super::Scanner;
use super::wire::write_text;

/// The canonical form of a JSON text, or `None` if it isn't JSON or holds a lone surrogate.
pub fn canonical(json: &[u8]) -> Option<String> {
    let mut out = String::with_capacity(json.len());
    write_value(json, &mut Scanner::new(json), 1, &mut out).map(|()| out)
}

fn write_value(json: &[u8], scanner: &mut Scanner, depth: usize, out: &mut String) -> Option<()> {
    let first = scanner.peek();
    let start = scanner.at;
    match first {
        b'"' => write_text(out, str::from_utf8(&scanner.string().ok()?.decoded()).ok()?),
        b'[' => write_list(json, scanner, depth, out)?,
        b'{' => write_object(json, scanner, depth, out)?,
        b't' | b'f' | b'n' => {
            scanner.skip(0).ok()?;
            out.push_str(str::from_utf8(json.get(start..scanner.at)?).ok()?);
        }
        _ => {
            let number = scanner.number().ok()?;
            let written = str::from_utf8(json.get(start..scanner.at)?).ok()?;
            let mut buffer = ryu_js::Buffer::new();
            let shortest = buffer.format(number);
            let is_exact = number.is_finite() && significant_digits(shortest) == significant_digits(written);
            out.push_str(if is_exact { shortest } else { written });
        }
    }
    Some(())
}

fn significant_digits(number: &str) -> Vec<u8> {
    let mantissa = number.bytes().take_while(|byte| !matches!(byte, b'e' | b'E'));
    let mut digits: Vec<_> = mantissa.filter(u8::is_ascii_digit).skip_while(|digit| *digit == b'0').collect();
    while digits.pop_if(|digit| *digit == b'0').is_some() {}
    digits
}

fn write_list(json: &[u8], scanner: &mut Scanner, depth: usize, out: &mut String) -> Option<()> {
    out.push('[');
    let mut has_more = scanner.open(b']', depth).ok()?;
    while has_more {
        write_value(json, scanner, depth + 1, out)?;
        has_more = scanner.more(b']').ok()?;
        out.extend(has_more.then_some(','));
    }
    out.push(']');
    Some(())
}

fn write_object(json: &[u8], scanner: &mut Scanner, depth: usize, out: &mut String) -> Option<()> {
    // Each member's key in UTF-16, by which the standard sorts, and its whole text.
    let mut members: Vec<(Vec<u16>, String)> = Vec::new();
    let mut has_more = scanner.open(b'}', depth).ok()?;
    while has_more {
        let key = String::from_utf8(scanner.key().ok()?.decoded().into_owned()).ok()?;
        let mut member = String::new();
        write_text(&mut member, &key);
        member.push(':');
        write_value(json, scanner, depth + 1, &mut member)?;
        members.push((key.encode_utf16().collect(), member));
        has_more = scanner.more(b'}').ok()?;
    }
    members.sort_by(|left, right| left.0.cmp(&right.0));
    out.push('{');
    for (index, (_, member)) in members.iter().enumerate() {
        out.extend((index > 0).then_some(','));
        out.push_str(member);
    }
    out.push('}');
    Some(())
}
