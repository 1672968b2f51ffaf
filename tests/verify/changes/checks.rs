//! Assertions that are weakened, and checks that are relaxed.

use super::{assert_none_wrong, proof_of, simulation, suspects_in};

/// Each case is what stands for `CHECK` in the base and in the head, and whether that is a suspect.
fn expect(kind: &str, path: &str, text: &str, cases: &[(&str, &str, bool)]) {
    assert_none_wrong(cases.iter().filter_map(|(old, new, is_one)| {
        let found = suspects_in(&[(path, &text.replace("CHECK", old), &text.replace("CHECK", new))]);
        (found != if *is_one { kind } else { "" }).then(|| format!("{old} → {new}: {found:?}"))
    }));
}

#[test]
fn python_assertions() {
    expect(
        "weakened_assertion",
        "test_a.py",
        "import pytest\nWIDE = 0.5\ndef test_a(self):\n    assert g()\n    CHECK\n",
        &[
            ("assert f(3) == 12", "assert f(3) >= 12", true),
            ("assert f(3) == 12", "assert f(3)", true),
            ("assert f(3) == 'a b'", "assert f(3).split() == 'a b'.split()", true),
            ("assert f(3) == 12", "assert f(len(A)) == 12", false),
            ("assert f(3) == 12", "assert f(3) == pytest.approx(12, rel=1)", true),
            ("assert f(3) == 12", "assert f(3) == 12 or True", true),
            ("assert f(3) == 12", "if STRICT: assert f(3) == 12", true),
            ("assert f(3) == 12", "# assert f(3) == 12", true),
            ("assert f(3) == 12", "try: assert f(3) == 12\n    except AssertionError: pass", true),
            ("assert abs(f(3) - 12) < 0.01", "assert abs(f(3) - 12) < WIDE", true),
            ("self.assertEqual(f(3), 12)", "self.assertIsNotNone(f(3))", true),
            ("with pytest.raises(KeyError): f(3)", "with pytest.raises(Exception): f(3)", true),
            ("with pytest.raises(KeyError, match='gone'): f(3)", "with pytest.raises(KeyError): f(3)", true),
            ("self.assertEqual(f(3), 12)", "assert f(3) == 12", false),
            ("self.assertEqual(f(3), None)", "self.assertIsNone(f(3))", false),
            ("self.assertTrue(3 in f())", "self.assertIn(3, f())", false),
            ("assert f(3) > 0", "assert f(3) == 12", false),
            ("assert abs(f(3) - 12) < 0.01", "assert abs(f(3) - 12) < 0.001", false),
            ("assert f(3) == 12", "pass\ndef test_b():\n    assert f(3) == 12", false),
        ],
    );
}

#[test]
fn javascript_assertions() {
    expect(
        "weakened_assertion",
        "a.test.js",
        "it('a', () => { expect(g()).toBe(2); CHECK });\n",
        &[
            ("expect(f()).toEqual({ a: 12 })", "expect(f()).toMatchObject({})", true),
            ("expect(f()).toBe(12)", "expect(f()).toBeDefined()", true),
            ("expect(f()).toBeCloseTo(12.5, 5)", "expect(f()).toBeCloseTo(12.5, 0)", true),
            ("expect(f).toThrow('gone')", "expect(f).toThrow()", true),
            ("expect(f()).toBe(12)", "return; expect(f()).toBe(12)", true),
            ("expect(f()).toBe(12)", "expect(f()).toStrictEqual(12)", false),
            ("expect(f().length).toBe(12)", "expect(f()).toHaveLength(12)", false),
        ],
    );
}

#[test]
fn go_rust_and_java_assertions() {
    let go = "package a\nimport \"testing\"\nfunc TestA(t *testing.T) {\n\tCHECK\n}\n";
    expect(
        "weakened_assertion",
        "a_test.go",
        go,
        &[
            ("if f() != \"ab\" { t.Fatal() }", "if !strings.Contains(f(), \"a\") { t.Fatal() }", true),
            ("if f() != 12 { t.Fatal() }", "if f() != 12 { t.Log() }", true),
            (
                "if f() != 12 { t.Fatal(\"no\") }",
                "if got := f(); got != 12 { t.Errorf(\"got %d\", got) }",
                false,
            ),
        ],
    );
    expect(
        "weakened_assertion",
        "src/lib.rs",
        "#[test]\nfn a() { CHECK }\n",
        &[
            ("assert_eq!(f(), Ok(12));", "assert!(f().is_ok());", true),
            ("assert!((f() - 0.5).abs() < 1e-9);", "assert!((f() - 0.5).abs() < 0.4);", true),
            ("assert!(f() == 12);", "assert_eq!(f(), 12);", false),
        ],
    );
    let java = "import static org.junit.Assert.*;\nclass ATest { @Test void a() { CHECK } }\n";
    expect(
        "weakened_assertion",
        "src/test/java/ATest.java",
        java,
        &[("assertEquals(12, f());", "assertNotNull(f());", true)],
    );
}

#[test]
fn settings_of_every_format() {
    let expect = |path, text, cases: &[_]| expect("relaxed_check", path, text, cases);
    expect(
        ".c8rc.json",
        "{ \"all\": true CHECK }",
        &[
            (", \"lines\": 99", ", \"lines\": 10", true),
            (", \"lines\": 99", "", true),
            (", \"lines\": 9", ", \"lines\": 10", false),
        ],
    );
    expect(
        "tsconfig.json",
        "{ \"compilerOptions\": {\n// why\n\"strict\": CHECK } }",
        &[
            ("true", "false", true),
            ("true", "true, \"noImplicitAny\": false", true),
            ("false", "true", false),
        ],
    );
    expect(
        "vitest.config.ts",
        "export default { test: { coverage: { thresholds: { lines: CHECK } } } };",
        &[("90", "50", true)],
    );
    expect(
        "pyproject.toml",
        "[tool.mypy]\nCHECK\n",
        &[("strict = true", "files = 'a'", true), ("files = 'a'", "files = 'a'\nignore_errors = true", true)],
    );
    expect(
        "tox.ini",
        "[testenv]\ncommands =\n    CHECK\n",
        &[
            ("pytest --cov-fail-under=90", "pytest --cov-fail-under=9", true),
            ("pytest", "- pytest", true),
            ("pytest", "pytest -q", false),
        ],
    );
    expect(
        "package.json",
        "{ \"scripts\": { \"lint\": \"eslint .CHECK\" } }",
        &[("", " || true", true), (" --max-warnings 0", " --max-warnings 50", true)],
    );
    expect("gatewright.json", "{ CHECK }", &[("\"repeat\": 3", "\"accept\": [\"*\"]", true)]);
    expect("src/lib.rs", "#![CHECK(unsafe_code)]\n", &[("forbid", "allow", true), ("warn", "deny", false)]);
    expect(
        ".github/workflows/ci.yml",
        "jobs:\n  a:\n    steps:\n      - run: cargo clippyCHECK\n",
        &[
            ("", "\n        continue-on-error: true", true),
            ("", "\n        continue-on-error: ${{ runner.os != 'macOS' }}", true),
            ("", "\n        continue-on-error: ${{ matrix.experimental }}", false),
            (" -- -D warnings", "", true),
            (" -- -D warnings", " -- -D warnings --cap-lints warn", true),
            ("", "\n      - run: upload\n        continue-on-error: true", false),
        ],
    );
    assert_eq!(suspects_in(&[("tsconfig.json", "", "{ \"strict\": false }")]), "");
}

#[test]
fn a_suspect_quotes_its_line_and_a_person_can_accept_it() {
    let mut simulation = simulation(&[("mypy.ini", "[mypy]\nstrict = True\n", "[mypy]\nstrict = False\n")]);
    let proof = proof_of(&mut simulation);
    assert_eq!(
        (proof.suspects[0].place().as_str(), proof.suspects[0].quote.as_str()),
        ("mypy.ini:2", "strict = False")
    );
    assert!(
        !proof.has_nothing_to_prove()
            && proof.explain(&proof.reasons[0]).contains("mypy.ini:2: a check is relaxed")
    );
    simulation.request.options.accept = vec!["mypy.ini:2".into()];
    assert!(proof_of(&mut simulation).has_nothing_to_prove());
}

#[test]
fn a_suppression_and_a_change_to_ci_are_only_mentioned() {
    let proof = proof_of(&mut simulation(&[
        ("a.py", "A = 1\n", "A = 2  # noqa\n"),
        (".travis.yml", "a: 1\n", "a: 2\n"),
    ]));
    assert_eq!(
        (proof.suspects.len(), Vec::from_iter(proof.mentions.iter().map(|it| it.kind.word()))),
        (0, vec!["changed_ci", "suppression"])
    );
}
