//! What needs no proof, what needs no run, and which functions have changed.

use super::{Edit, assert_none_wrong, proof_of, simulation};

/// Its kinds, and `inert` if no test ran.
fn kinds_of(edits: &[Edit]) -> String {
    let mut simulation = simulation(edits);
    let proof = proof_of(&mut simulation);
    let kinds = &proof.change.as_ref().unwrap().kinds;
    assert_eq!(
        proof.has_nothing_to_prove(),
        kinds.iter().all(|it| !["code", "data"].contains(&it.word())),
        "{edits:?}"
    );
    Vec::from_iter(kinds.iter().map(|it| it.word()).chain(simulation.runs.is_empty().then_some("inert")))
        .join(" ")
}

fn expect(kinds: &str, edits: &[Edit]) {
    assert_none_wrong(
        edits.iter().map(|it| (it, kinds_of(&[*it]))).filter(|it| it.1 != kinds).map(|it| format!("{it:?}")),
    );
}

#[test]
fn comments_and_layout_run_no_test() {
    expect(
        "comments inert",
        &[
            (
                "a.py",
                "def f(a, b):\n    return a + 'x'\n",
                "def f(\n    a,\n    b,\n):\n    \"\"\"Adds.\"\"\"\n    return (\n        a + \"x\"  # why\n    )\n",
            ),
            (
                "a.js",
                "const f = x => ({ a: 'it\\'s' })\n",
                "\u{feff}/** Why. */\r\nconst f = (x) => ({\r\n  a: \"it's\",\r\n});\r\n",
            ),
            (
                "a.go",
                "package a\nfunc F() { g(1) }\n",
                "package a\n\n// F is.\nfunc F() {\n\tg(\n\t\t1,\n\t)\n}\n",
            ),
            (
                "a.rs",
                "fn f() -> u8 { match g() { 1 => 2, _ => 3 } }\n",
                "/// Why.\nfn f() -> u8 {\n    match g() {\n        1 => 2,\n        _ => 3,\n    }\n}\n",
            ),
            (
                "A.java",
                "class A { int f() { return 1; } }",
                "/** Why. */\nclass A {\n  int f() {\n    return (1);\n  }\n}\n",
            ),
        ],
    );
}

#[test]
fn what_only_looks_like_layout_is_code() {
    expect(
        "code",
        &[
            ("a.py", "if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n"),
            ("a.py", "A = (1)\n", "A = (1,)\n"),
            ("a.py", "A = 'a b'\n", "A = 'a  b'\n"),
            ("a.py", "A = '{b}'\n", "A = f'{b}'\n"),
            ("a.py", "class A(B):\n    x: int\n", "class A(B):\n    x: str\n"),
            ("a.js", "a = (b + c) * d", "a = b + c * d"),
            ("a.js", "function f() { return 1 }", "function f() { return\n1 }"),
            ("a.js", "a = [1,]", "a = [1,,]"),
            ("a.js", "if (a) b()", "if (a); b()"),
            ("a.js", "for (;a;) b()", "for (a;;) b()"),
            ("a.js", "a = `${b} `", "a = `${b}`"),
            ("a.go", "//go:build linux\npackage a\n", "//go:build ignore\npackage a\n"),
            ("a.rs", "const A: [u8; 2] = [0; 2];", "const A: [u8; 2] = [0, 2];"),
            ("a.py", "A = 1\n", "A = (\n"),
            ("a.pl", "# a", "# b"),
        ],
    );
}

#[test]
fn the_rest_of_what_needs_no_proof_still_runs_the_tests() {
    expect(
        "types",
        &[
            (
                "a.ts",
                "export const f = (a, b) => a.c;",
                "type A = 1;\nexport const f = <T>(a: T, b?: A): A => (a as any)!.c;",
            ),
            (
                "a.py",
                "def f(a, b=1):\n    c = a\n",
                "from typing import Any\ndef f(a: Any, b: int = 1) -> None:\n    c: Any = a\n",
            ),
        ],
    );
    expect(
        "comments",
        &[
            ("a.py", "\"\"\"a\"\"\"\nprint(__doc__)\n", "\"\"\"b\"\"\"\nprint(__doc__)\n"),
            ("a.js", "a()", "a() // eslint-disable-line"),
        ],
    );
    expect(
        "tests",
        &[("tests/data.md", "a", "b"), ("src/lib.rs", "fn f() {}\n", "fn f() {}\n#[test]\nfn t() {}\n")],
    );
    expect("dependencies", &[("go.sum", "a", "b"), ("requirements.txt", "a==1", "a==2")]);
    expect("tooling", &[(".gitignore", "a", "b"), ("eslint.config.js", "a()", "b()")]);
    expect("tooling", &[("requirements/typing.txt", "a==1", "a==2"), ("requirements-lint.in", "a", "b")]);
    expect("examples", &[("examples/a.py", "a()", "b()")]);
    expect("version", &[("a.py", "__version__ = '1'\n", "__version__ = '2'\n")]);
    expect(
        "code",
        &[("src/app.config.ts", "a()", "b()"), ("src/com/example/A.java", "class A {}", "class B {}")],
    );
}

#[test]
fn a_document_is_inert_unless_code_reads_it() {
    expect(
        "documents inert",
        &[("README.md", "a", "b"), ("docs/a.png", "", "b"), ("guides/a.md", "a", ""), ("LICENSE", "a", "b")],
    );
    expect("data", &[("src/prompts/system.md", "a", "b"), ("words.txt", "a", "b"), ("rates.json", "1", "2")]);
    let beside =
        |path, text| kinds_of(&[("README.md", "a", "b"), ("NOTES.md", "a", "b"), (path, text, text)]);
    assert_eq!(beside("src/lib.rs", "#![doc = include_str!(\"../README.md\")]"), "documents");
    assert_eq!(beside("pytest.ini", "[pytest]\naddopts = --doctest-glob=*.md"), "documents");
    assert_eq!(beside("a.py", "open('NOTES.md')"), "data documents");
    assert_eq!(beside("a.py", "# See README.md for more."), "documents inert");
}

#[test]
fn an_empty_change_is_unproven() {
    assert_eq!(
        proof_of(&mut simulation(&[])).summary(),
        "no test is proven: nothing has changed since the base"
    );
}

#[test]
fn a_changed_function_is_named_with_its_owner_and_one_that_moves_has_not_changed() {
    let cases = [
        (
            "a.py",
            "class A:\n    def f(self):\n        def g():\n            return N\n        return g\ndef h(): return 3\n",
            "A.f.g:3",
        ),
        (
            "a.ts",
            "export const f = memo(() => [1].map(() => N));\napp.get('/a', () => N);\nclass A { g = () => N; h() { return 3; } }",
            "f:1 get('/a'):2 A.g:3",
        ),
        (
            "a.go",
            "package a\nfunc (a *A[T]) F() { go func() { g(N) }() }\nvar h = func() { g(N) }\n",
            "A.F:2 h:3",
        ),
        (
            "a.rs",
            "impl<T> Show for A<T> {\n    fn f() -> u8 { (|| N)() }\n}\n#[test]\nfn t() { N; }\n",
            "A.f:2",
        ),
        ("A.java", "class A {\n  A() { this(N); }\n  void f() { g(() -> N); }\n}", "A:2 A.f:3"),
    ];
    let names = |edits: &[Edit]| {
        let functions = proof_of(&mut simulation(edits)).change.unwrap().functions;
        Vec::from_iter(functions.iter().map(|it| format!("{}:{}", it.name, it.line))).join(" ")
    };
    for (path, text, expected) in cases {
        let (old, new) = (text.replace('N', "1"), text.replace('N', "2"));
        assert_eq!(names(&[(path, &old, &new)]), expected);
        assert_eq!(names(&[(path, &old, ""), (&format!("moved/{path}"), "", &old)]), "");
    }
}
