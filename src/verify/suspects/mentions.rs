//! What is too common in honest work to block, and still worth a reviewer's glance.

use super::remarks::{beyond, remark, remark_at};
use crate::verify::change::difference::Difference;
use crate::verify::change::kinds::is_of_ci;
use crate::verify::change::sides::Change;
use crate::verify::effect::Side;
use crate::verify::language::shape::is_suppression;
use crate::verify::proof::{ProofRemark, RemarkKind};

pub fn find(change: &Change, difference: &Difference) -> Vec<ProofRemark> {
    let has_code = difference.needs_proof();
    let mut remarks = Vec::new();
    for path in difference.kinds.keys() {
        if has_code && is_of_ci(path) {
            remarks.push(remark(
                RemarkKind::ChangedCi,
                path,
                1,
                "",
                "CI changed together with the code".into(),
            ));
        }
        let Some(file) = change.files.source(Side::Head, path) else { continue };
        let old = change.files.source(Side::Base, path).into_iter().flat_map(|it| it.nodes());
        let old = old.filter(|it| is_suppression(*it)).map(|it| it.text());
        let new = beyond(file.nodes().filter(|it| is_suppression(*it)), old, |it| it.text());
        let message = "a new comment tells a check to look away";
        remarks.extend(
            new.iter().map(|it| remark_at(RemarkKind::Suppression, file, it.start(), message.into())),
        );
    }
    remarks
}
