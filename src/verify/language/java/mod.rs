//! Java.

pub(super) mod assertions;
mod forms;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered};
use super::outline::{Entry, Outline, before_statements};
use super::reference::Expressions;
use crate::verify::path::{Listing, ancestors, files_below, folder_of, is_named, joined};
use crate::verify::syntax::{Grammar, Node, Span};

pub const JAVA: Registered = Registered {
    language: &Java,
    grammars: &[Grammar {
        name: "java",
        extensions: &["java"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_java::LANGUAGE,
    }],
};

/// The running test is the last method on the stack before its framework's. Reading that is slow, so the later calls of a
/// busy method are put down to no test in particular.
const PROBE: &str = r#" { int gatewrightCalls = Integer.getInteger("gatewright.NUMBER", 0);
    if (gatewrightCalls <= 10000) {
        System.setProperty("gatewright.NUMBER", String.valueOf(gatewrightCalls + 1));
        String gatewrightTest = "\t";
        if (gatewrightCalls < 10000) for (StackTraceElement gatewrightFrame : new Throwable().getStackTrace()) {
            String gatewrightClass = gatewrightFrame.getClassName();
            if (gatewrightClass.contains("junit.") || gatewrightClass.contains("testng.") || gatewrightClass.contains(".reflect.")) break;
            gatewrightTest = gatewrightClass + "\t" + gatewrightFrame.getMethodName();
        }
        if (System.getProperties().putIfAbsent("gatewright.NUMBER." + gatewrightTest, "") == null)
            try (java.io.OutputStream gatewrightFile = new java.io.FileOutputStream(System.getenv("GATEWRIGHT_PROBES"), true)) {
                gatewrightFile.write(("NUMBER\t" + gatewrightTest + "\n").getBytes("UTF-8"));
            } catch (Exception gatewrightError) {}
    } }"#;

struct Java;

impl Language for Java {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["src/{test,*Test}/**/{Test*,*Test,*Tests,*TestCase}.java"], path)
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
    }

    /// A module is a class, which has a file, or a package, which has none.
    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        let roots = ["", "src/test/java", "src/testFixtures/java", "src/main/java"];
        let roots = ancestors(folder_of(from)).flat_map(|folder| roots.map(|root| joined(folder, root)));
        roots.map(|root| joined(&root, &module.replace('.', "/"))).find_map(|path| {
            let file = format!("{path}.java");
            let is_package = || files_below(listing, &path).next().is_some();
            if listing.contains_key(&file) { Some(vec![file]) } else { is_package().then(Vec::new) }
        })
    }

    fn submodule(&self, module: &str, member: &str) -> Option<String> {
        Some(format!("{module}.{member}"))
    }

    fn neighbours(&self, name: &str, from: &str, listing: &Listing) -> Vec<String> {
        let path = joined(folder_of(from), &format!("{name}.java"));
        listing.contains_key(&path).then_some(path).into_iter().collect()
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        assertions::assertion(callee)
    }

    fn probes(&self, _root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        before_statements(PROBE, probes)
    }
}
