//! The side that each changed file is put on, and what B and D then hold.

use crate::support::{Files, Simulation, bundle, files, lines, verdict};
use gatewright::verify::Proof;
use serde_json::json;
use std::collections::BTreeMap;

/// The proof and the trees of a change under which one test, in no changed file, passes in C and fails in A.
pub fn trees_of(mut simulation: Simulation) -> (Proof, BTreeMap<&'static str, Files>) {
    let mut trees = BTreeMap::new();
    simulation.request.options.command = Some("test".into());
    let proof = simulation.verify(|run, tree| {
        let name = run.tree.name.word();
        trees.insert(name, tree.clone());
        let outcome = if ["A", "B"].contains(&name) { "fail" } else { "pass" };
        bundle(
            "pytest",
            &lines([json!({ "event": "case", "file": "t.py", "name": "t", "outcome": outcome })]),
        )
    });
    (proof, trees)
}

fn test_side(base: &[(&str, &str)], paths: &[&str]) -> Vec<String> {
    let edits = paths.iter().map(|path| ((*path).to_owned(), "\n".to_owned())).collect();
    trees_of(Simulation::new(&files(base), &[edits])).0.split.tests
}

/// A file's texts in B and D.
fn mixed(path: &str, base: &str, head: &str) -> [String; 2] {
    let (proof, trees) = trees_of(Simulation::new(&files(&[(path, base)]), &[files(&[(path, head)])]));
    assert_eq!(proof.split.both, [path]);
    ["B", "D"].map(|tree| trees[tree][path].clone())
}

#[test]
fn a_path_puts_tests_and_their_settings_on_the_test_side() {
    let mut tests = [
        "test/a.txt",
        "pkg/__tests__/a.js",
        "a.test.tsx",
        "a_spec.mjs",
        "a.test-d.ts",
        "test.js",
        "test-a.js",
        "test_a.py",
        "a_test.py",
        "app/tests.py",
        "a_test.go",
        "src/tests.rs",
        "a.snap",
        "conftest.py",
        "pytest.ini",
        ".pytest.toml",
        "tox.ini",
        "vitest.config.mts",
        "vite.config.ts",
        "jest.config.json",
        ".mocharc.yml",
        "setupTests.ts",
        "src/test-setup.ts",
        ".npmrc",
        "a/.cargo/config.toml",
        "run-tests.sh",
        ".env.test",
        "a/gatewright.json",
    ];
    let source = [
        "contest.py",
        "latest.js",
        "src/attest.rs",
        "protest_a.py",
        "src/main/java/AbTest.java",
        "config.toml",
        "testing.go",
    ];
    tests.sort();
    assert_eq!(test_side(&[], &[&tests[..], &source].concat()), tests);
}

#[test]
fn a_file_that_the_runner_preloads_is_on_the_test_side_however_its_settings_are_written() {
    let settings = [
        (
            "vitest.config.ts",
            "export default defineConfig({ test: {\n  setupFiles:\n    [\n      './boot.js', // ]\n    ],\n} }) satisfies Config;",
        ),
        (
            "vitest.config.js",
            "export default { test: { 'setupFiles': path.resolve(__dirname, `boot.js`) } };",
        ),
        ("jest.config.json", "\u{feff}{ \"setupFilesAfterEnv\": [\"<rootDir>/boot.js\"] }"),
        (".mocharc.jsonc", "{\r\n  // \"require\": \"other.js\"\r\n  \"require\": [\"boot.js\"]\r\n}"),
        (".mocharc.yml", "# require: other.js\nrequire:\n- 'boot.js'\nspec: other.js\n"),
        ("package.json", r#"{ "exports": { "require": "other.js" }, "mocha": { "require": "boot.js" } }"#),
        ("package.json", r#"{ "scripts": { "test": "mocha --require './boot.js' other.js" } }"#),
        (
            "package.json",
            r#"{ "scripts": { "test": "npm run unit", "unit": "NODE_OPTIONS='--import ./boot.js' node --test" } }"#,
        ),
    ];
    for setting in settings {
        assert_eq!(test_side(&[setting], &["boot.js", "other.js"]), ["boot.js"], "{setting:?}");
    }
    let only_in_a_comment = ("vitest.config.js", "// setupFiles: ['boot.js']\nexport default {};");
    assert_eq!(test_side(&[only_in_a_comment], &["boot.js"]), [""; 0]);
}

#[test]
fn a_rust_file_is_split_by_its_test_items_and_doc_tests() {
    let file = |source: u8, tests: u8| {
        format!(
            "//! ```\n//! assert!({tests} > 0);\n//! ```\n\n/// Doubles \"}}\".\n/// ```\n/// assert_eq!(f(), {tests});\n/// ```\n#[inline]\n\
             pub fn f() -> u8 {{ {source} }}\n\n#[cfg(not(test))]\nconst A: u8 = {source};\n\n#[cfg(any(test, unix))]\nconst B: u8 = {source};\n\n\
             #[cfg(all(unix, test))]\nconst C: u8 = {tests};\n\nmod inner {{\n    #[tokio::test]\n    async fn t() {{ g({tests}) }}\n}}\n"
        )
    };
    assert_eq!(mixed("src/lib.rs", &file(1, 1), &file(2, 2)), [file(1, 2), file(2, 1)]);
}

#[test]
fn a_rust_test_that_one_side_lacks_is_added_to_its_own_module() {
    let [b, d] = mixed(
        "src/lib.rs",
        "mod a {\n    fn f() {}\n}\n",
        "mod a {\n    fn f() { g() }\n    #[test]\n    fn t() {}\n}\n",
    );
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!([words(&b), words(&d)], ["mod a { fn f() {} #[test] fn t() {} }", "mod a { fn f() { g() } }"]);
}

#[test]
fn a_doctest_is_paired_by_what_it_documents_and_other_strings_are_source() {
    let file = |source: u8, tests: u8| {
        format!(
            "PROMPT = \"\"\"\n>>> {source}\n\"\"\"\n\nclass A:\n    def f(self):\n        '''\n        >>> A().f()\n        {tests}\n        '''\n        return {source}\n\n\
             class B:\n    def f(self):\n        \"\"\"Gives {source}.\"\"\"\n"
        )
    };
    assert_eq!(mixed("sums.py", &file(1, 1), &file(2, 2)), [file(1, 2), file(2, 1)]);
}

#[test]
fn a_block_of_vitest_tests_is_found_however_it_is_laid_out() {
    let file = |source: u8, tests: u8| {
        format!(
            "export const f = () => {source};\n  if(import.meta.vitest){{\nconst text = `\n}}`;\nit('a', () => {tests}) }}\nf({source});\n"
        )
    };
    assert_eq!(mixed("src/f.ts", &file(1, 1), &file(2, 2)), [file(1, 2), file(2, 1)]);
}

#[test]
fn a_manifest_is_split_by_key() {
    let package = |source: u8, tests: u8| {
        let manifest = json!({ "jest": { "bail": tests }, "main": source, "scripts": { "build": format!("b{source}"), "test": format!("t{tests}") } });
        format!("{manifest:#}\n")
    };
    assert_eq!(mixed("package.json", &package(1, 1), &package(2, 2)), [package(1, 2), package(2, 1)]);
    let setup = |source: u8, tests: u8| {
        format!("[tool:pytest]\naddopts = {tests}\n\n[metadata]\nversion = {source}\n")
    };
    assert_eq!(mixed("setup.cfg", &setup(1, 1), &setup(2, 2)), [setup(1, 2), setup(2, 1)]);
}

#[test]
fn source_with_tests_inside_that_cannot_be_parsed_never_succeeds_until_a_person_says_that_it_is_source() {
    let file = |value: u8| {
        files(&[(
            "src/lib.rs",
            &format!(
                "pub macro m() {{}} @\nfn f() -> u8 {{ {value} }}\n#[test]\nfn t() {{ assert_eq!(f(), {value}) }}\n"
            ),
        )])
    };
    let (proof, _) = trees_of(Simulation::new(&file(1), &[file(2)]));
    assert_eq!(verdict(&proof), "PARTIAL unparsed() +t");
    assert!(proof.summary().starts_with("src/lib.rs can't be parsed"));
    let mut pinned = Simulation::new(&file(1), &[file(2)]);
    pinned.request.options.source = vec!["src/lib.rs".into()];
    assert_eq!(verdict(&trees_of(pinned).0), "SUCCEEDED +t");
}

/// Whether a change to a test file has D run every test, and not only those of that file.
fn widens_d(path: &str, runner: &str, before: &str, after: &str) -> bool {
    let mut simulation = Simulation::new(
        &files(&[(path, before), ("a.txt", "1")]),
        &[files(&[(path, after), ("a.txt", "2")])],
    );
    simulation.request.options.command = Some("test".into());
    simulation.verify(|_, _| {
        bundle(
            runner,
            &lines([json!({ "event": "case", "file": path, "name": "test_a", "outcome": "pass" })]),
        )
    });
    simulation.runs.contains(&"D: all tests".into())
}

#[test]
fn a_patch_or_an_edited_helper_bears_on_every_test() {
    let python = "def make():\n    return 1\n\nclass Cases(TestCase):\n    def test_b(self):\n        pass\n\n    def test_c(self):\n        pass\n\ndef test_a():\n    pass\n";
    let edits = [
        ("def test_a", "sums.next = lambda x: x\ndef test_a", true),
        ("def test_a", "(sums\n  .next) = abs\nsetattr (sums, 'next', abs)\ndef test_a", true),
        ("return 1", "return 2", true),
        ("def test_a", "TEXT = '''\nsums.next = 1\n'''\ndef test_a", false),
        ("    def test_c", "    def test_new(self):\n        self.x = 1\n\n    def test_c", false),
        ("def test_a():\n    pass", "def test_a():\n    assert make()", false),
        ("def test_a():", "def test_a(:", true),
    ];
    for (from, to, widens) in edits {
        assert_eq!(widens_d("test_a.py", "pytest", python, &python.replace(from, to)), widens, "{to}");
    }
    let script = "it('test_a', () => {});\n";
    for (added, widens) in [
        ("beforeEach(() => {});", true),
        ("describe('b', () => { beforeEach(() => {}); });", false),
        ("sums['next'] = f;", true),
    ] {
        assert_eq!(widens_d("a.test.js", "mocha", script, &format!("{script}{added}\n")), widens, "{added}");
    }
}
