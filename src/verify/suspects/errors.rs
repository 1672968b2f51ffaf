//! Errors that the change keeps from being seen.

use super::remarks::{Sources, beyond, remark_at};
use crate::verify::language::form::Handling;
use crate::verify::language::meaning::Code;
use crate::verify::proof::{ProofRemark, RemarkKind};

#[derive(Default)]
struct Handlers<'a> {
    swallowing: Vec<Code<'a>>,
    /// With the shape of the call whose error it is.
    discarding: Vec<(Code<'a>, String)>,
    passing_on: Vec<String>,
}

fn handlers<'a>(sources: &Sources<'a>) -> Handlers<'a> {
    let mut found = Handlers::default();
    for code in sources.code() {
        match code.file.language.error_handling(code.node) {
            Some(Handling::Swallows(_)) => found.swallowing.push(code),
            Some(Handling::Discards(call)) => found.discarding.push((code, code.file.shape(call))),
            Some(Handling::PassesOn(call)) => found.passing_on.push(code.file.shape(call)),
            None => {}
        }
    }
    found
}

pub fn find(old: &Sources, new: &Sources) -> Vec<ProofRemark> {
    let (old, new) = (handlers(old), handlers(new));
    // One that is only edited or moved is no more than there was.
    let shape = |code: &Code| code.file.shape(code.node);
    let more = new.swallowing.len().saturating_sub(old.swallowing.len());
    let swallowing = beyond(new.swallowing, old.swallowing.iter().map(shape), shape).into_iter().take(more);
    let swallowing = swallowing.map(|it| (it, "it catches every error, and tells nobody"));

    let no_longer_passed_on = beyond(old.passing_on, new.passing_on, Clone::clone);
    let discarding = beyond(new.discarding, old.discarding.into_iter().map(|it| it.1), |it| it.1.clone());
    let discarding =
        discarding.into_iter().filter(|it| no_longer_passed_on.iter().any(|call| it.1.contains(call)));
    let all = swallowing.chain(discarding.map(|it| (it.0, "it drops an error that used to be passed on")));
    all.map(|(code, message)| {
        remark_at(RemarkKind::SwallowedError, code.file, code.node.start(), message.into())
    })
    .collect()
}
