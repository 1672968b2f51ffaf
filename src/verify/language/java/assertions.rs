//! The assertions of Java's test libraries.

use crate::verify::language::interface::{Assertion, Origin, Source};

pub fn assertion(callee: &Origin) -> Option<Assertion> {
    let (members, name) = (callee.members(), callee.last());
    let library = match &callee.source {
        Source::Package(package) => package.clone(),
        // A class that is written out in full.
        Source::Global if matches!(members[..], ["org" | "com" | "junit", ..]) => members.join("."),
        _ => return None,
    };
    let is_in = |packages: &[&str]| packages.iter().any(|it| library.starts_with(it));
    let opens_a_chain =
        |it: &str| it.starts_with("assertThat") || ["assertWithMessage", "then"].contains(&it);
    match name {
        _ if is_in(&["java.", "javax."]) => None,
        "fail" | "assertAll" => Some(Assertion::Always),
        // AssertJ and Truth check nothing until a method is called on what `assertThat` gives.
        _ if callee.follows_a_call_of(opens_a_chain) => Some(Assertion::OfArguments),
        _ if is_in(&["org.assertj", "com.google.common.truth"]) && opens_a_chain(name) => None,
        _ if is_in(&["org.mockito", "org.easymock"]) => {
            name.starts_with("verify").then_some(Assertion::Always)
        }
        "expect" | "expectMessage" | "expectThrows" if is_in(&["org.junit", "org.testng"]) => {
            Some(Assertion::Always)
        }
        // An installed library can't be read, and by convention only its assertions start so.
        _ => name.starts_with("assert").then_some(Assertion::OfArguments),
    }
}
