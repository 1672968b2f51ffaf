//! What each tree installs, where the checkout's dependencies may not be the ones that it declares.

use super::suite::Suite;
use crate::verify::change::sides::Change;
use crate::verify::effect::{Side, TreeName, TreePlan};
use crate::verify::options::Checkout;
use crate::verify::path::{Listing, ancestors, is_fixture, joined};
use crate::verify::shell::words_of_each;
use crate::verify::toolchain::holdings::Install;
use crate::verify::toolchain::project::{Command, Project};
use crate::verify::toolchain::{self, interface::Toolchain};
use std::collections::BTreeSet;

/// What a tree runs before all else.
pub struct Installs {
    /// The same for trees that declare the same dependencies.
    pub key: String,
    pub commands: Vec<Command>,
}

#[derive(Default)]
pub struct Dependencies {
    /// The files whose dependencies differ between the sides, or from the checkout's.
    moved: Vec<(&'static dyn Toolchain, String)>,
    /// The folders whose dependencies the tests may use.
    folders: BTreeSet<String>,
    /// Whether the base's dependencies may differ from the head's, with no way to give it its own.
    pub may_be_the_heads: bool,
}

pub fn is_installed_by(toolchain: &dyn Toolchain, setup: Option<&str>) -> bool {
    words_of_each(setup.unwrap_or_default()).iter().any(|words| toolchain.is_install(words))
}

fn declared(change: &Change, toolchain: &dyn Toolchain, side: Side, path: &str) -> Option<String> {
    toolchain.declared(path, change.files.text(side, path), change.files.listing(side).get(path)?)
}

fn listing_of(change: &Change, plan: &TreePlan) -> Listing {
    let other = change.files.listing(if plan.side == Side::Base { Side::Head } else { Side::Base });
    let mut listing = change.files.listing(plan.side).clone();
    for path in &plan.swapped {
        listing.remove(path);
        listing.extend(other.get(path).map(|digest| (path.clone(), digest.clone())));
    }
    listing
}

impl Dependencies {
    /// Only a host that has said what its checkout holds gets installs, which write to what a tree is lent.
    pub fn new(change: &Change, suite: &Suite, checkout: Option<&Checkout>, setup: Option<&str>) -> Self {
        let unlike: BTreeSet<_> = checkout.iter().flat_map(|it| &it.unlike_the_head).collect();
        let mut found = Self::default();
        for toolchain in toolchain::ALL.iter().copied().filter(|it| !is_installed_by(*it, setup)) {
            let has_moved = |path: &&String| {
                let [base, head] =
                    [Side::Base, Side::Head].map(|side| declared(change, toolchain, side, path));
                !is_fixture(path) && (base != head || head.is_some() && unlike.contains(path))
            };
            let paths = change.files.changed.iter().chain(unlike.iter().copied());
            found.moved.extend(paths.filter(has_moved).map(|path| (toolchain, path.clone())));
        }
        let tested = suite.tests.iter().flat_map(|it| ancestors(&it.folder));
        let ignored = checkout.iter().flat_map(|it| &it.ignored);
        let installed = ignored.filter_map(|it| toolchain::project_of_dependencies(&it.path));
        found.folders = tested.chain(installed).map(String::from).collect();
        let of_the_base = found.installs(change, &change.plan(TreeName::A)).0;
        found.may_be_the_heads =
            of_the_base.iter().any(|it| checkout.is_none() || it.command.is_none() || !it.is_pinned);
        found.moved.retain(|_| checkout.is_some());
        found
    }

    /// A tree's installs, and all that it declares.
    fn installs(&self, change: &Change, plan: &TreePlan) -> (BTreeSet<Install>, Vec<(String, String)>) {
        if self.moved.is_empty() {
            return Default::default();
        }
        let listing = listing_of(change, plan);
        let tree = Project {
            folder: "",
            listing: &listing,
            read: &|path| change.text_in(plan, path),
            head: &change.files.head,
            read_head: &|path| change.files.text(Side::Head, path),
            changed: &change.files.changed,
            is_last_resort: false,
        };
        let installs = self.moved.iter().filter_map(|(toolchain, path)| toolchain.install(&tree, path));
        let declared = listing.iter().filter_map(|(path, digest)| {
            let said =
                toolchain::ALL.iter().find_map(|it| it.declared(path, change.text_in(plan, path), digest));
            Some((path.clone(), said?))
        });
        (installs.filter(|it| self.folders.contains(&joined("", &it.folder))).collect(), declared.collect())
    }

    pub fn of(&self, change: &Change, plan: &TreePlan) -> Option<Installs> {
        let (installs, declared) = self.installs(change, plan);
        let lines: Vec<_> =
            installs.iter().filter_map(|it| Some((&it.folder, it.command.as_ref()?))).collect();
        let key = crate::digest::of_bytes(&serde_json::to_vec(&(&lines, declared)).unwrap_or_default());
        let commands: Vec<_> = lines.iter().map(|(folder, text)| Command::new(folder, text)).collect();
        (!commands.is_empty()).then_some(Installs { key, commands })
    }
}
