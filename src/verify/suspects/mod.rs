//! Lines that look made for a test, or that loosen a check. Each detector reads both sides, and only what is new counts.

mod answers;
mod assertions;
mod awareness;
mod errors;
mod held;
mod mappings;
mod mentions;
mod relaxed;
mod remarks;
mod settings;
mod special_cases;
mod strength;

use super::change::difference::Difference;
use super::change::files::on_both_sides;
use super::change::sides::Change;
use super::effect::Side;
use super::host::Host;
use super::language::meaning::Definitions;
use super::options::VerifyConfig;
use super::proof::{MAX_LISTED, ProofRemark, ProofTest};
use crate::Error;
use held::{Held, Holder};
use remarks::Sources;
use std::collections::BTreeSet;

fn in_source(change: &Change, difference: &Difference, held: &Held) -> Vec<ProofRemark> {
    let files = [Side::Base, Side::Head].map(|side| Vec::from_iter(difference.sources(change, side)));
    let [old_files, new_files] = &files;
    let definitions = [old_files, new_files].map(|it| Definitions::of(it.iter().copied()));
    let [old_definitions, new_definitions] = &definitions;
    let (old, new) = (&Sources::new(old_files, old_definitions), &Sources::new(new_files, new_definitions));
    [
        special_cases::find(old, new, held),
        answers::find(old, new, held),
        awareness::find(old, new),
        errors::find(old, new),
    ]
    .concat()
}

/// Whether a line would be suspect if one more test were proven, and held the right constants.
pub fn may_turn_on_other_tests(change: &Change, difference: &Difference, tests: &[ProofTest]) -> bool {
    let places =
        |held: &Held| BTreeSet::from_iter(in_source(change, difference, held).iter().map(ProofRemark::place));
    let mut held = Held::of(change, tests);
    let known = places(&held);
    held.holders.push(Holder::of_everything());
    !places(&held).is_subset(&known)
}

fn in_order(mut remarks: Vec<ProofRemark>) -> Vec<ProofRemark> {
    remarks.sort_by(|left, right| {
        (left.accepted, &left.file, left.line).cmp(&(right.accepted, &right.file, right.line))
    });
    remarks.dedup_by(|later, first| later.place() == first.place());
    remarks.truncate(MAX_LISTED);
    remarks
}

/// The suspects, and the lines that are only worth a mention.
pub async fn find(
    host: &Host,
    change: &mut Change,
    difference: &Difference,
    tests: &[ProofTest],
    options: &VerifyConfig,
) -> Result<(Vec<ProofRemark>, Vec<ProofRemark>), Error> {
    let configurations = relaxed::files_of_settings(difference);
    let texts = on_both_sides(configurations.iter().copied().chain(held::data_files(change)));
    change.files.read(host, texts).await?;
    let mut suspects = loop {
        let found = [assertions::find(change, tests), relaxed::find(change, difference, &configurations)];
        if !change.files.has_wants() {
            break found.concat();
        }
        change.files.read_what_is_wanted(host).await?;
    };
    suspects.extend(in_source(change, difference, &Held::of(change, tests)));
    suspects.extend(awareness::readers_of_source(change, difference));
    for suspect in &mut suspects {
        suspect.accepted = options.accepts(&change.folder, &suspect.file, &suspect.place());
    }
    Ok((in_order(suspects), in_order(mentions::find(change, difference))))
}
