//! JSON Schemas for producers in other languages, from the same tables as the screens.

use gatewright::approval::{outcome::*, settlement::*};
use gatewright::mission::state::MissionState;
use gatewright::record::RecordType;
use gatewright::screen::table::{
    Field, FieldId, Kind, MAX_LIST_ITEMS, MAX_SAFE_INTEGER, ROOT, Range, members,
};
use gatewright::screen::vocabulary::*;
use serde_json::{Map, Value, json};

/// The schema of a record, as a file's text.
pub fn of(record: RecordType) -> String {
    let (title, rules) = match record {
        RecordType::GateOutcome => ("GateOutcome", outcome_rules()),
        RecordType::MissionResult => ("MissionResult", mission_rules()),
        RecordType::GateRun => ("GateRun", run_rules()),
    };
    let mut schema = shape(record.fields(), ROOT);
    if let Some(schema) = schema.as_object_mut() {
        schema.insert("$schema".into(), json!("http://json-schema.org/draft-07/schema#"));
        schema.insert("title".into(), json!(title));
        schema.insert("allOf".into(), rules.into());
    }
    format!("{schema:#}\n")
}

/// The schema of a type that serde reads, as a file's text.
pub fn derived<T: schemars::JsonSchema>() -> String {
    let mut settings = schemars::generate::SchemaSettings::draft07();
    // A strict validator refuses the formats that name Rust's integer types.
    let without_format = |schema: &mut schemars::Schema| drop(schema.remove("format"));
    settings.transforms.push(Box::new(schemars::transform::RecursiveTransform(without_format)));
    format!("{:#}\n", settings.into_generator().into_root_schema_for::<T>().as_value())
}

fn shape(fields: &[Field], id: FieldId) -> Value {
    match fields.get(usize::from(id)).map_or(Kind::Opaque, |field| field.kind) {
        Kind::Object => {
            let properties: Map<_, _> =
                members(fields, id).map(|(id, it)| (it.name.into(), shape(fields, id))).collect();
            let required: Vec<_> =
                members(fields, id).filter(|(_, it)| it.required).map(|(_, it)| it.name).collect();
            json!({ "type": "object", "properties": properties, "required": required })
        }
        Kind::List => json!({ "type": "array", "items": shape(fields, id + 1), "maxItems": MAX_LIST_ITEMS }),
        Kind::OpaqueList => json!({ "type": "array" }),
        Kind::Opaque => json!(true),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Text => json!({ "type": "string" }),
        Kind::Filled | Kind::Label => json!({ "type": "string", "minLength": 1 }),
        Kind::Word(words) => json!({ "enum": words }),
        Kind::Vocabulary(WordSet::Origins) => json!({ "enum": ASK_ORIGINS }),
        Kind::Vocabulary(WordSet::Classes) => json!({ "enum": ASK_CLASSES }),
        Kind::Vocabulary(WordSet::Reasons) => json!({ "enum": MODE_RELEASE_REASONS }),
        Kind::Vocabulary(WordSet::Causes) => json!({ "enum": AUTO_MODE_FALLBACK_CAUSES }),
        Kind::Number(Range::Amount) => json!({ "type": "number", "minimum": 0 }),
        Kind::Number(Range::Count) => json!({ "type": "integer", "minimum": 0 }),
        Kind::Number(Range::Byte) => json!({ "type": "integer", "minimum": 0, "maximum": 255 }),
        Kind::Number(Range::ExitCode) => {
            let most = MAX_SAFE_INTEGER as i64;
            json!({ "type": ["integer", "null"], "minimum": -most, "maximum": most })
        }
    }
}

/// The member at a dotted path is there, and fits `schema`.
fn at(path: &str, schema: Value) -> Value {
    path.rsplit('.').fold(
        schema,
        |inner, key| json!({ "type": "object", "required": [key], "properties": { key: inner } }),
    )
}

fn has(path: &str) -> Value {
    at(path, json!(true))
}

fn is(path: &str, value: impl Into<Value>) -> Value {
    at(path, json!({ "const": value.into() }))
}

fn among<'a>(path: &str, words: impl IntoIterator<Item = &'a str>) -> Value {
    at(path, json!({ "enum": words.into_iter().collect::<Vec<_>>() }))
}

fn contains(path: &str, item: Value) -> Value {
    at(path, json!({ "type": "array", "contains": item }))
}

fn not(schema: Value) -> Value {
    json!({ "not": schema })
}

fn all(schemas: impl IntoIterator<Item = Value>) -> Value {
    json!({ "allOf": schemas.into_iter().collect::<Vec<_>>() })
}

fn any(schemas: impl IntoIterator<Item = Value>) -> Value {
    json!({ "anyOf": schemas.into_iter().collect::<Vec<_>>() })
}

fn implies(code: &str, condition: Value, consequence: Value) -> Value {
    json!({ "$comment": code, "if": condition, "then": consequence })
}

fn exactly_when(code: &str, left: Value, right: Value) -> Value {
    json!({ "$comment": code, "if": left, "then": right, "else": not(right) })
}

fn party_rule() -> Value {
    let who = |who: &WhoShape| {
        let window = who.window.map_or_else(|| not(has("who.window")), |it| is("who.window", it.word()));
        all([is("who.party", who.party.word()), window]
            .into_iter()
            .chain((!who.named).then(|| not(has("who.approver")))))
    };
    let ending = |kind: &SettlementKind| {
        all([any(kind.who_shapes().iter().map(who))]
            .into_iter()
            .chain((!kind.has_note()).then(|| not(has("note")))))
    };
    // Kinds with the same ending share an arm.
    let mut arms: Vec<(Value, Vec<&str>)> = Vec::new();
    for kind in SettlementKind::ALL {
        match arms.iter_mut().find(|(known, _)| *known == ending(kind)) {
            Some((_, kinds)) => kinds.push(kind.word()),
            None => arms.push((ending(kind), vec![kind.word()])),
        }
    }
    let arms = arms.into_iter().map(|(ending, kinds)| implies("party", among("kind", kinds), ending));
    json!({ "type": "object", "properties": { "settlement": all(arms) } })
}

fn release_rule() -> Value {
    let has_class = |class: Value| contains("classes", class);
    let leads =
        ASK_CLASSES.iter().enumerate().filter(|(_, class)| RELEASABLE_ASK_CLASSES.contains(class)).map(
            |(rank, class)| {
                let earlier = json!({ "enum": ASK_CLASSES.get(..rank) });
                all([is("askClass", *class), has_class(json!({ "const": class })), not(has_class(earlier))])
            },
        );
    let reasons = MODE_RELEASE_REASONS
        .iter()
        .map(|it| implies("I7", is("reason", *it), has_class(json!({ "const": it }))));
    all([is("mode", PermissionMode::BypassPermissions.word()), any(leads)].into_iter().chain(reasons))
}

fn outcome_rules() -> Vec<Value> {
    let allowed = || is("disposition.kind", "allowed");
    let denied_by = |fits: fn(DeniedBy) -> bool| {
        among("disposition.deniedBy", DeniedBy::ALL.iter().filter(|it| fits(**it)).map(|it| it.word()))
    };
    let settled = |refused| {
        among(
            "settlement.kind",
            SettlementKind::ALL.iter().filter(|it| it.is_refusal() == refused).map(|it| it.word()),
        )
    };
    let by_mode = || denied_by(|layer| layer == DeniedBy::Mode);
    vec![
        exactly_when("shape", not(allowed()), has("disposition.deniedBy")),
        party_rule(),
        exactly_when("I1", has("settlement"), has("origin")),
        implies("I2", denied_by(|layer| layer == DeniedBy::AskResolution), settled(true)),
        implies("I3", settled(false), any([allowed(), denied_by(DeniedBy::may_veto)])),
        implies("I4", allowed(), not(settled(true))),
        implies("I5", has("disposition.cause"), denied_by(DeniedBy::may_carry_cause)),
        implies(
            "I7",
            has("disposition.released"),
            all([allowed(), not(has("settlement")), at("disposition.released", release_rule())]),
        ),
        exactly_when("I8", by_mode(), has("disposition.mode")),
        exactly_when("I8", by_mode(), has("disposition.askClass")),
        exactly_when("I8", by_mode(), has("disposition.classes")),
        implies("I8", by_mode(), contains("disposition.classes", json!(true))),
    ]
}

fn mission_rules() -> Vec<Value> {
    let state = |fits: fn(MissionState) -> bool| {
        among("state", MissionState::ALL.iter().filter(|it| fits(**it)).map(|it| it.word()))
    };
    let proven = all([is("verification.status", "verified"), not(is("completionDecision", "rejected"))]);
    vec![
        exactly_when("M1", state(MissionState::is_success), is("success", true)),
        implies("M2", has("state"), state(MissionState::is_terminal)),
        implies("M3", state(MissionState::is_success), proven),
        implies("M4", state(MissionState::continues_chain), is("executionOutcome", "COMPLETED")),
        implies("M5", state(|it| it == MissionState::Partial), not(is("verification.status", "failed"))),
    ]
}

fn run_rules() -> Vec<Value> {
    let all_pass = at("results", json!({ "type": "array", "minItems": 1, "items": is("pass", true) }));
    let expects_zero = any([not(has("check.expectExit")), is("check.expectExit", 0)]);
    let result = all([
        implies("G2", is("timedOut", true), is("pass", false)),
        implies("G2", expects_zero, exactly_when("G2", is("exitCode", 0), is("pass", true))),
        implies("G3", is("timedOut", true), is("exitCode", Value::Null)),
    ]);
    vec![
        exactly_when("G1", is("pass", true), all_pass),
        at("results", json!({ "type": "array", "items": result })),
    ]
}
