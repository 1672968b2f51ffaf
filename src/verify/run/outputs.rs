//! Code that git ignores. The checkout's was made from one side's source at most, so it may be stale in a tree.

use super::suite::{Suite, with_project};
use crate::verify::change::paths::is_document;
use crate::verify::change::sides::Change;
use crate::verify::effect::Side;
use crate::verify::language;
use crate::verify::options::{Checkout, Ignored};
use crate::verify::path::{file_name, within};
use crate::verify::pattern::pattern;
use crate::verify::toolchain::project::Command;
use crate::verify::toolchain::{self, is_lockfile, is_manifest};

#[derive(Default)]
pub struct Outputs {
    /// What the project's build may have made. Trees go without it, unless the tests turn out to need it.
    pub built: Vec<String>,
    /// The folders that a toolchain builds into as part of running the tests. No tree gets the checkout's.
    pub withheld: Vec<String>,
    /// What makes generated code again from the inputs that the change touches.
    pub generators: Vec<Command>,
    /// Code that is newer than the change, and that nothing makes again. So the base may run the head's.
    pub may_be_the_heads: bool,
}

fn holds_code(ignored: &Ignored) -> bool {
    let is_compiled = pattern!(r"^(so|dylib|node|wasm|class|jar|a|json)$");
    ignored.extensions.iter().any(|it| language::of(&format!("a.{it}")).is_some() || is_compiled.matches(it))
}

/// Whether it could be made from source, where a report, a setting or a dependency could not.
fn may_be_made(ignored: &Ignored) -> bool {
    let is_no_product = pattern!(
        r"^(\.?coverage.*|htmlcov|.*-(report|results)|logs?|.*\.(log|local\.json|d\.ts|egg-info)|_?version\.py|.*[.-]lock(\.\w+)?",
        r"|\.(env.*|npmrc|DS_Store|nyc_output|hypothesis|idea|vscode|husky|claude|codex|gemini|yarn|pnp\..*))$",
    );
    !is_no_product.matches(file_name(&ignored.path))
        && toolchain::project_of_dependencies(&ignored.path).is_none()
}

impl Outputs {
    pub fn new(change: &Change, suite: &Suite, checkout: Option<&Checkout>, shared: &[String]) -> Self {
        let Some(checkout) = checkout else { return Self::default() };
        let is_shared =
            |it: &Ignored| shared.iter().any(|path| *path == it.path || within(path, &it.path).is_some());
        let made = checkout.ignored.iter().filter(|it| may_be_made(it) && !is_shared(it));
        let (withheld, made): (Vec<_>, Vec<_>) =
            made.partition(|it| toolchain::is_output(&change.files.head, &it.path));
        let is_built = |it: &&Ignored| {
            let is_generated = pattern!(r"(?i)(^|[/._-])(generated|gen|vendor)($|[/._-])").matches(&it.path);
            !is_generated && suite.builds.iter().any(|build| within(&build.folder, &it.path).is_some())
        };
        // A build may write anything, so all that it may have written since the change counts.
        let (built, mut copied): (Vec<_>, Vec<_>) =
            made.into_iter().filter(|it| it.is_newer || holds_code(it)).partition(is_built);
        copied.retain(|it| holds_code(it));

        let is_an_input = |path: &&str| !is_document(path) && !is_manifest(path) && !is_lockfile(path);
        let inputs: Vec<_> = change.source_side().filter(is_an_input).collect();
        let extensions: Vec<_> = copied.iter().flat_map(|it| &it.extensions).map(String::as_str).collect();
        let generators: Vec<_> = with_project(&change.files, Side::Base, &suite.folder, false, |project| {
            toolchain::ALL.iter().flat_map(|it| it.generators(project, &inputs, &extensions)).collect()
        });
        Self {
            built: built.iter().map(|it| it.path.clone()).collect(),
            withheld: withheld.iter().map(|it| it.path.clone()).collect(),
            may_be_the_heads: generators.is_empty()
                && !inputs.is_empty()
                && copied.iter().any(|it| it.is_newer),
            generators,
        }
    }
}
