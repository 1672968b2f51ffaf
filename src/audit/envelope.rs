//! The objects in which a collector, or a dump of the approvals' table, keeps other JSON as a string.

use crate::json::{member, parts, text_of};
use std::borrow::Cow;

/// Keys that only CloudWatch gives an event, and those that any program might.
const EVENT_MARKS: [&[u8]; 8] = [
    b"ingestionTime",
    b"eventId",
    b"logStreamName",
    b"@message",
    b"@ingestionTime",
    b"@logStream",
    b"@log",
    b"@ptr",
];
const EVENT_KEYS: [&[u8]; 4] = [b"message", b"timestamp", b"@timestamp", b"id"];

/// What Docker, Fluent Bit and Fluentd put beside `log` and `stream`, besides keys that start with `container_` or `partial_`.
const DOCKER_KEYS: [&str; 13] = [
    "log",
    "stream",
    "time",
    "attrs",
    "date",
    "timestamp",
    "@timestamp",
    "kubernetes",
    "docker",
    "source",
    "tag",
    "logtag",
    "_p",
];

/// What an object's keys suggest. Its values may still say otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Envelope {
    /// Docker's json-file: `log` and `stream`.
    Docker,
    /// A CloudWatch event. If it `is_certain`, its message is a line of the log whatever it says.
    Event { is_certain: bool },
    /// CloudWatch's `events` or `logEvents`.
    Events,
    /// An entry of systemd's journal, as `journalctl -o json` prints it.
    Journal,
    /// A row of the approvals' table.
    Row,
    /// An ask of an export that nobody has decided. Whatever its arguments quote is no record.
    OpenAsk,
}

pub(super) fn envelope_of(value: &[u8]) -> Option<Envelope> {
    let keys: Vec<_> = parts(value).map(|(key, _)| key).take(64).collect();
    let has = |wanted: &[u8]| keys.iter().any(|key| **key == *wanted);
    let is_event_key = |key: &[u8]| EVENT_KEYS.contains(&key) || EVENT_MARKS.contains(&key);
    let is_docker_key = |key: &[u8]| {
        DOCKER_KEYS.iter().any(|it| it.as_bytes() == key)
            || key.starts_with(b"container_")
            || key.starts_with(b"partial_")
    };
    if has(b"log") && has(b"stream") && keys.iter().all(|key| is_docker_key(key)) {
        Some(Envelope::Docker)
    } else if has(b"MESSAGE") && (has(b"__CURSOR") || has(b"__REALTIME_TIMESTAMP")) {
        Some(Envelope::Journal)
    } else if has(b"askedAt") && has(b"argsDigest") && has(b"requiresRealApproval") && has(b"status") {
        Some(Envelope::OpenAsk)
    } else if has(b"body") && has(b"revision") && has(b"run") {
        Some(Envelope::Row)
    } else if (has(b"message") || has(b"@message")) && keys.iter().all(|key| is_event_key(key)) {
        Some(Envelope::Event {
            is_certain: has(b"ingestionTime") || has(b"logStreamName") || has(b"@message"),
        })
    } else {
        (has(b"events") || has(b"logEvents")).then_some(Envelope::Events)
    }
}

/// A journal entry's message. journalctl prints one that has colours, or isn't UTF-8, as a list of its bytes.
pub(super) fn journal_message(entry: &[u8]) -> Option<Cow<'_, [u8]>> {
    let message = member(entry, "MESSAGE")?;
    text_of(message).or_else(|| serde_json::from_slice::<Vec<u8>>(message).ok().map(Cow::Owned))
}

/// Whether journald, or Docker before it, cut a long line here, so that the next entry goes on with it.
pub(super) fn is_journal_part(entry: &[u8]) -> bool {
    let says = |key, word: &[u8]| member(entry, key).and_then(text_of).is_some_and(|it| *it == *word);
    says("_LINE_BREAK", b"line-max") || says("CONTAINER_PARTIAL_MESSAGE", b"true")
}

/// Whether AWS Lambda wrote this message itself, around those of the program.
pub(super) fn is_lambda_note(message: &[u8]) -> bool {
    let starts: [&[u8]; 4] =
        [b"START RequestId: ", b"END RequestId: ", b"REPORT RequestId: ", b"INIT_START "];
    starts.iter().any(|start| message.starts_with(start))
}
