//! A model's words inside what a coding agent prints in its JSON output modes.

use crate::json::{Json, Scanner};

fn member<'a>(value: &'a Json, key: &str) -> Option<&'a Json> {
    let Json::Object(members) = value else { return None };
    members.iter().rev().find(|(known, _)| known == key).map(|(_, member)| member)
}

fn text<'a>(value: &'a Json, key: &str) -> Option<&'a str> {
    if let Some(Json::Text(text)) = member(value, key) { Some(text) } else { None }
}

/// The output as one JSON value, or as one on each line.
fn events_of(output: &str) -> Option<Vec<Json>> {
    let whole = |text: &str| {
        let mut json = Scanner::new(text.trim().as_bytes());
        Json::read(&mut json).ok().filter(|_| json.at == text.trim().len())
    };
    match whole(output) {
        Some(Json::List(events)) => Some(events),
        Some(event) => Some(vec![event]),
        None => output.lines().filter(|line| !line.trim().is_empty()).map(whole).collect(),
    }
}

/// The last reply in the output of Claude Code, Codex or Gemini CLI, or the error that it reports. `None` for any other text.
pub(super) fn reply_in(output: &str) -> Option<Result<String, String>> {
    let mut reply = None;
    for event in events_of(output)? {
        let item = member(&event, "item").filter(|it| text(it, "type") == Some("agent_message"));
        let error = member(&event, "error").and_then(|it| text(it, "message"));
        reply = match (text(&event, "type"), text(&event, "result"), reply) {
            (Some("result"), words, _) if member(&event, "is_error") == Some(&Json::Flag(true)) => {
                Some(Err(words.or(text(&event, "subtype")).unwrap_or_default().into()))
            }
            (Some("result"), Some(words), _) => Some(Ok(words.into())),
            (None | Some("result" | "turn.failed"), ..) if error.is_some() => error.map(|it| Err(it.into())),
            (None, _, earlier) => text(&event, "response").map(|it| Ok(it.into())).or(earlier),
            (Some("item.completed"), _, earlier) => {
                item.and_then(|it| text(it, "text")).map(|it| Ok(it.into())).or(earlier)
            }
            (Some("message"), _, earlier) if text(&event, "role") == Some("assistant") => {
                Some(Ok(earlier.and_then(Result::ok).unwrap_or_default() + text(&event, "content")?))
            }
            (.., earlier) => earlier,
        };
    }
    reply
}
