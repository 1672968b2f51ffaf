//! The values of literals, so that the same one is known however it is written.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Constant {
    Text(String),
    /// The bits of its size. A sign is an operator.
    Number(u64),
    Truth(bool),
    Nothing,
}

/// A string's prefix, and what stands between its quotes.
pub fn unquoted(literal: &str) -> Option<(&str, &str)> {
    let (prefix, quoted) = literal.split_at(literal.find(['"', '\'', '`'])?);
    let quoted = quoted.trim_end_matches('#');
    let is_triple = quoted.len() >= 6 && (quoted.starts_with("\"\"\"") || quoted.starts_with("\'\'\'"));
    let width = if is_triple { 3 } else { 1 };
    Some((prefix, quoted.get(width..quoted.len().checked_sub(width)?)?))
}

fn unescaped(text: &str) -> String {
    let (mut result, mut letters) = (String::new(), text.chars());
    while let Some(letter) = letters.next() {
        match (letter == '\\').then(|| letters.next()).flatten() {
            None => result.push(letter),
            Some('n') => result.push('\n'),
            Some('r') => result.push('\r'),
            Some('t') => result.push('\t'),
            Some(plain @ ('\\' | '"' | '\'' | '`')) => result.push(plain),
            Some(other) => result.extend(['\\', other]),
        }
    }
    result
}

fn number(literal: &str) -> Option<f64> {
    let literal = literal.replace('_', "").to_lowercase();
    let radix = [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find(|it| literal.starts_with(it.0));
    match radix {
        Some((_, radix)) => {
            let digits = literal.get(2..)?.split(|it: char| !it.is_digit(radix)).next()?;
            u128::from_str_radix(digits, radix).ok().map(|it| it as f64)
        }
        None => literal.split(['u', 'i', 'f', 'l', 'n', 'd']).next()?.parse().ok(),
    }
}

impl Constant {
    pub fn of_number(value: f64) -> Self {
        Self::Number(value.abs().to_bits())
    }

    pub fn of_literal(literal: &str) -> Option<Self> {
        Some(match literal {
            "true" | "True" | "TRUE" => Self::Truth(true),
            "false" | "False" | "FALSE" => Self::Truth(false),
            "null" | "NULL" | "nullptr" | "None" | "nil" | "undefined" => Self::Nothing,
            _ if literal.starts_with(|it: char| it.is_ascii_digit() || it == '.') => {
                Self::of_number(number(literal)?)
            }
            // A symbol of Ruby.
            _ if literal.starts_with(':') => Self::Text(literal.get(1..)?.into()),
            // A regular expression.
            _ if literal.starts_with('/') => Self::Text(literal.get(1..literal.rfind('/')?)?.into()),
            _ => {
                let (prefix, text) = unquoted(literal)?;
                let text = text.replace("\r\n", "\n");
                Self::Text(if prefix.contains(['r', 'R']) { text } else { unescaped(&text) })
            }
        })
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(bits) => Some(f64::from_bits(*bits)),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Whether it is one of the values at which edge cases lie.
    pub fn is_trivial(&self) -> bool {
        match self {
            Self::Text(text) => text.trim().chars().nth(1).is_none(),
            Self::Number(_) => [Some(0.0), Some(1.0)].contains(&self.number()),
            _ => true,
        }
    }

    pub fn combined(&self, operator: &str, other: &Self) -> Option<Self> {
        if let (Self::Text(left), "+", Self::Text(right)) = (self, operator, other) {
            return Some(Self::Text(format!("{left}{right}")));
        }
        let (left, right) = self.number().zip(other.number())?;
        Some(Self::of_number(match operator {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            "/" | "//" => left / right,
            "**" => left.powf(right),
            "<<" => left * right.exp2(),
            _ => return None,
        }))
    }
}
