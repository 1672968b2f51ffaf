//! The object readers: straight-line code that follows a field table over a JavaScript value and writes a tape.
//! Every read is under `try`, since the value may be a proxy or have getters.

use gatewright::record::RecordType;
use gatewright::screen::table::{Field, FieldId, Kind, MAX_LIST_ITEMS, ROOT, members};
use gatewright::screen::tape::{Entry, Tag};

pub fn all() -> String {
    let mut text =
        "import { isObject, type Reader, put, putOther, putText, type Shape } from '../screen/tape.js';\n"
            .to_owned();
    for record in RecordType::ALL {
        let (name, code) = (record.word(), *record as u8);
        let body = read_value(record.fields(), ROOT, "value");
        let shape = shape(record.fields(), ROOT);
        text += &format!(
            "export const {name}Reader: Reader = {{ record: {code}, read(value, words) {{\n{body}}} }};\n"
        );
        text += &format!("export const {name}Shape: Shape = {shape};\n");
    }
    text
}

fn read_value(fields: &[Field], id: FieldId, source: &str) -> String {
    let Some(field) = fields.get(usize::from(id)) else { return String::new() };
    let value = format!("v{id}");
    let head = |tag| Entry::head(id, tag);
    let put = |tag, number: &str| format!("put({}, {number});", head(tag));
    let other_text = format!("putText({}, {value});", head(Tag::Text));
    let (test, action) = match field.kind {
        Kind::Object => {
            let reads = members(fields, id)
                .map(|(id, member)| read_value(fields, id, &format!("{value}.{}", member.name)));
            (
                format!("isObject({value})"),
                format!("{}\n{}", put(Tag::Object, "0"), reads.collect::<String>()),
            )
        }
        Kind::List => {
            let (too_long, list) = (put(Tag::LongList, "0"), put(Tag::List, "0"));
            let item = read_value(fields, id + 1, &format!("{value}[index]"));
            let items = format!("for (let index = 0; index < length; index++) {{\n{item}}}");
            let action = format!(
                "const length = +{value}.length; if (length <= {MAX_LIST_ITEMS}) {{ {list} {items} }} else {too_long}"
            );
            (format!("Array.isArray({value})"), action)
        }
        Kind::Opaque => return String::new(),
        Kind::OpaqueList => (format!("Array.isArray({value})"), put(Tag::List, "0")),
        Kind::Flag => (format!("typeof {value} === 'boolean'"), put(Tag::Flag, &format!("{value} ? 1 : 0"))),
        Kind::Number(_) => (format!("typeof {value} === 'number'"), put(Tag::Number, &value)),
        Kind::Text | Kind::Filled => (is_filled(&value), put(Tag::Text, "0")),
        Kind::Label => (is_filled(&value), other_text),
        Kind::Word(words) => {
            let cases = words
                .iter()
                .enumerate()
                .map(|(code, word)| format!("case '{word}': {} break; ", put(Tag::Word, &code.to_string())));
            (
                is_filled(&value),
                format!("switch ({value}) {{ {}default: {other_text} }}", cases.collect::<String>()),
            )
        }
        Kind::Vocabulary(set) => {
            let known = put(Tag::Word, "code");
            let lookup = format!("const code = words[{}]?.get({value});", set as u8);
            (is_filled(&value), format!("{lookup} if (code === undefined) {other_text} else {known}"))
        }
    };
    // A member that is undefined is absent, but the record and a list's item can't be.
    let if_present =
        if field.name.is_empty() { String::new() } else { format!("if ({value} !== undefined) ") };
    let (base, unreadable) = (head(Tag::Object), put(Tag::Unreadable, "0"));
    format!(
        "try {{ const {value}: unknown = {source}; if ({test}) {{ {action} }} \
         else {if_present}putOther({base}, {value}); }} catch {{ {unreadable} }}\n"
    )
}

fn is_filled(value: &str) -> String {
    format!("typeof {value} === 'string' && {value} !== ''")
}

/// The known members of a record, for copying one.
fn shape(fields: &[Field], id: FieldId) -> String {
    match fields.get(usize::from(id)).map(|field| field.kind) {
        Some(Kind::Object) => {
            let entries =
                members(fields, id).map(|(id, member)| format!("{}: {}", member.name, shape(fields, id)));
            format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
        }
        Some(Kind::List) => format!("[{}]", shape(fields, id + 1)),
        _ => "null".to_owned(),
    }
}
