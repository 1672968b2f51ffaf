//! Kotlin.

mod forms;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered, Source};
use super::java::assertions::assertion as of_java;
use super::outline::{Entry, Outline, with_probes};
use super::reference::Expressions;
use crate::verify::path::{Listing, ancestors, files_below, folder_of, is_named, joined};
use crate::verify::syntax::{Grammar, Node, Span};

pub const KOTLIN: Registered = Registered {
    language: &Kotlin,
    grammars: &[Grammar {
        name: "kotlin",
        extensions: &["kt"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_kotlin_ng::LANGUAGE,
    }],
};

const MAX_FILES_A_PACKAGE: usize = 100;

/// Ends each probed file, and works as Java's probe does. An inline function may call only what is published.
const HELPER: &str = r#"
@PublishedApi internal fun NAME(number: Int): Boolean {
    val key = "gatewright." + number
    val calls = (System.getProperty(key) ?: "0").toInt()
    if (calls > 10000) return false
    System.setProperty(key, (calls + 1).toString())
    val frames = if (calls < 10000) Throwable().stackTrace.toList() else emptyList()
    val own = frames.takeWhile { frame -> listOf("junit.", "testng.", ".reflect.").none { frame.className.contains(it) } }
    val test = own.lastOrNull()?.let { it.className + "\t" + it.methodName } ?: "\t"
    val path = System.getenv("GATEWRIGHT_PROBES")
    if (path != null && System.getProperties().putIfAbsent(key + test, "") == null) java.io.File(path).appendText("$number\t$test\n")
    return false
}
"#;

struct Kotlin;

fn files_of_package(listing: &Listing, folder: &str) -> Vec<String> {
    let own =
        files_below(listing, folder).filter(|it| folder_of(it) == folder && is_named(&["*.{kt,java}"], it));
    own.take(MAX_FILES_A_PACKAGE).map(String::from).collect()
}

impl Language for Kotlin {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["src/{test,*Test}/**/{Test*,*Test,*Tests,*Spec}.kt"], path)
    }

    fn serves_tests(&self, path: &str) -> bool {
        is_named(&["src/{*Test,testFixtures}/**"], path)
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
    }

    /// A module is a package, any of whose files may declare a name.
    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        let sets = ["test", "testFixtures", "commonTest", "jvmTest", "main", "commonMain"];
        let roots = sets.iter().flat_map(|set| {
            ["kotlin", "java"].map(|it| format!("src/{set}/{it}/{}", module.replace('.', "/")))
        });
        let folders =
            roots.flat_map(|root| ancestors(folder_of(from)).map(move |folder| joined(folder, &root)));
        Some(Vec::from_iter(folders.flat_map(|it| files_of_package(listing, &it))))
            .filter(|it| !it.is_empty())
    }

    fn neighbours(&self, _name: &str, from: &str, listing: &Listing) -> Vec<String> {
        files_of_package(listing, folder_of(from))
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        let is_in = |package: &str| callee.package().is_some_and(|it| it.starts_with(package));
        match callee.last() {
            "assert" | "check" | "require" if callee.source == Source::Global => Some(Assertion::OfArguments),
            "assertThrows" | "assertFails" | "assertFailsWith" | "assertDoesNotThrow" if is_in("") => {
                Some(Assertion::Always)
            }
            name if is_in("io.mockk") => name.to_lowercase().contains("verify").then_some(Assertion::Always),
            name if name.starts_with("should") => Some(Assertion::Always),
            _ => of_java(callee),
        }
    }

    fn probes(&self, root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        // Each file of a package needs a name of its own, and any may have the probe of a test.
        let name = format!("gatewright{}", crate::digest::of_bytes(root.file().as_bytes()).replace(':', ""));
        let around = |number| [format!("(if ({name}({number})) throw Error() else "), ")".into()];
        let mut edits = with_probes(probes, |number| format!(";{name}({number});"), around);
        let end = root.file().len();
        edits.push((end..end, HELPER.replace("NAME", &name)));
        edits
    }
}
