//! What a path alone says of a file.

use crate::verify::options::CONFIG_FILE;
use crate::verify::path::{file_name, is_fixture, is_named};
use crate::verify::pattern::pattern;
use crate::verify::{language, runner, toolchain};

/// Whether it is a test, serves tests, or configures them.
pub fn is_on_test_side(path: &str) -> bool {
    let in_test_folder = pattern!(
        r"(^|/)(tests?|__tests__|__mocks__|__snapshots__|__fixtures__|testdata|test[-_](data|utils?|helpers?|fixtures|cases)",
        r"|fixtures|snapshots|e2e|(unit|integration)[-_]?tests?|proptest-regressions)/|^specs?/",
    );
    let serves_tests = language::of(path).is_some_and(|(language, _)| language.serves_tests(path))
        || toolchain::ALL.iter().any(|it| it.serves_tests(path));
    let is_snapshot = is_named(&["*.{snap,golden}"], path);
    in_test_folder.matches(path)
        || language::is_test_file(path)
        || serves_tests
        || is_snapshot
        || configures_tests(path)
}

/// Whether it is source that exists to help tests, such as a package's own `testing` module.
pub fn is_test_support(path: &str) -> bool {
    pattern!(r"(?i)(^|[/._-])(testing|test[-_]?(utils?|helpers?|support|kit|lib))[/.]").matches(path)
}

pub fn configures_tests(path: &str) -> bool {
    is_named(&[CONFIG_FILE, ".env.test*", "{,run,run-,run_}test{,s}.sh"], path)
        || toolchain::ALL.iter().any(|it| is_named(it.files().test_settings, path))
        || runner::ALL.iter().any(|it| is_named(it.settings().files, path))
}

/// Whether it is read before the suite is worked out.
pub fn is_consulted(path: &str) -> bool {
    let may_preload = |settings: toolchain::interface::Settings| {
        !settings.preload_keys.is_empty() && is_named(settings.files, path)
    };
    let is_wanted = file_name(path) == CONFIG_FILE
        || toolchain::ALL.iter().any(|it| is_named(it.files().consulted, path))
        || runner::ALL.iter().any(|it| may_preload(it.settings()));
    is_wanted && !is_fixture(path)
}

pub fn is_document(path: &str) -> bool {
    pattern!(
        r"(?i)\.(md|mdx|rst|adoc|txt|png|jpe?g|gif|svg)$|(^|/)(\.github/|licen[sc]e|change(s|log)$|authors$)"
    )
    .matches(path)
}
