//! What a rule asks of an argument's value.

use super::fit::Fit;
use super::wildcards::{fault_in_glob, text_matches};
use serde::Deserialize;
use serde_json::{Number, Value};

/// A value that the argument must equal, or tests that it must pass.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(
    untagged,
    expecting = "each of args must be a value, a list of values, or an object with only above, below or matches"
)]
pub enum Condition {
    Equals(Scalar),
    OneOf(Vec<Scalar>),
    Passes(Tests),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Scalar {
    Flag(bool),
    Number(Number),
    Text(String),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Tests {
    /// The argument is a number, and greater than this.
    above: Option<f64>,
    /// The argument is a number, and less than this.
    below: Option<f64>,
    /// The argument is a text that fits this glob.
    matches: Option<String>,
}

/// A value as a lenient tool may read it.
fn loosely(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_lowercase())
}

fn loose_number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| serde_json::from_str(value.as_str()?).ok())
}

impl Scalar {
    fn value(&self) -> Value {
        match self {
            Self::Flag(flag) => Value::Bool(*flag),
            Self::Number(number) => Value::Number(number.clone()),
            Self::Text(text) => Value::String(text.clone()),
        }
    }

    fn resembles(&self, value: &Value) -> bool {
        let own = self.value();
        // Two whole numbers are compared by their digits, since a float would take neighbouring ids for one.
        let is_same_number =
            !(own.is_u64() && value.is_u64()) && own.is_number() && own.as_f64() == loose_number(value);
        let is_same_flag =
            own.as_bool().is_some_and(|flag| loose_number(value) == Some(f64::from(u8::from(flag))));
        is_same_number || is_same_flag || loosely(&own) == loosely(value)
    }
}

impl Tests {
    fn has_bounds(&self) -> bool {
        self.above.is_some() || self.below.is_some()
    }

    fn holds(&self, number: f64) -> bool {
        self.above.is_none_or(|it| number > it) && self.below.is_none_or(|it| number < it)
    }
}

/// The values under a name, whatever its case. A list stands for each of its items, and `None` for a missing value.
fn values_at<'a>(value: &'a Value, name: Option<&str>, found: &mut Vec<Option<&'a Value>>) {
    let count = found.len();
    match (value, name) {
        (Value::Array(items), _) => items.iter().for_each(|item| values_at(item, name, found)),
        (Value::Null, _) => {}
        (_, None) => found.push(Some(value)),
        (Value::Object(members), Some(name)) => {
            for (key, member) in members {
                let rest =
                    name.split_at_checked(key.len()).filter(|(start, _)| start.eq_ignore_ascii_case(key));
                match rest.map(|(_, rest)| (rest, rest.strip_prefix('.'))) {
                    Some(("", _)) => values_at(member, None, found),
                    Some((_, Some(inner))) => values_at(member, Some(inner), found),
                    _ => {}
                }
            }
        }
        _ => {}
    }
    if found.len() == count {
        found.push(None);
    }
}

fn values_of<'a>(args: &'a Value, name: &str) -> Vec<Option<&'a Value>> {
    let mut found = Vec::new();
    values_at(args, Some(name), &mut found);
    found
}

impl Condition {
    pub fn fault(&self) -> Option<String> {
        match self {
            Self::OneOf(values) if values.is_empty() => Some("is an empty list".into()),
            Self::Passes(tests @ Tests { matches: None, .. }) if !tests.has_bounds() => {
                Some("tests nothing".into())
            }
            Self::Passes(Tests { above: Some(low), below: Some(high), .. }) if low >= high => {
                Some("can't be both above and below that. Write a rule for each".into())
            }
            Self::Passes(Tests { matches: Some(glob), .. }) => fault_in_glob(glob),
            _ => None,
        }
    }

    /// For an allow: the argument is there, has the right type, and passes in each of its items.
    pub fn admits(&self, args: &Value, name: &str) -> bool {
        let passes = |value: &Value| match self {
            Self::Equals(own) => own.value() == *value,
            Self::OneOf(choices) => choices.iter().any(|own| own.value() == *value),
            Self::Passes(tests) => {
                let fits = |glob: &String| value.as_str().is_some_and(|text| text_matches(glob, text));
                (!tests.has_bounds() || value.as_f64().is_some_and(|it| tests.holds(it)))
                    && tests.matches.as_ref().is_none_or(fits)
            }
        };
        values_of(args, name).into_iter().all(|value| value.is_some_and(passes))
    }

    /// For a deny or an ask. A named tool's amount that is left out may mean "all of it".
    pub fn catches(&self, args: &Value, name: &str, is_tool_named: bool) -> Fit {
        Fit::best(values_of(args, name).into_iter().map(|value| match (self, value) {
            (Self::Passes(tests), None) => Fit::Maybe.when(is_tool_named && tests.has_bounds()),
            (_, None) => Fit::No,
            (_, Some(Value::Object(_))) => Fit::Maybe,
            (Self::Equals(own), Some(value)) => Fit::Yes.when(own.resembles(value)),
            (Self::OneOf(choices), Some(value)) => {
                Fit::Yes.when(choices.iter().any(|own| own.resembles(value)))
            }
            (Self::Passes(tests), Some(value)) => {
                let bounds = match loose_number(value) {
                    None if tests.has_bounds() => Fit::Maybe,
                    number => Fit::Yes.when(number.is_none_or(|it| tests.holds(it))),
                };
                let fits = |glob: &String| text_matches(&glob.to_lowercase(), &loosely(value));
                bounds.when(tests.matches.as_ref().is_none_or(fits))
            }
        }))
    }
}
