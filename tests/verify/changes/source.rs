//! Source that is made for a test, and honest source that looks like it. Each test holds `f(7, "a b") == 21`, and 35.

use super::{assert_none_wrong, suspects_in};

struct Language {
    path: &'static str,
    /// `OUTSIDE` and `INSIDE` are where a case's code goes.
    source: &'static str,
    test: (&'static str, &'static str),
}

const PYTHON: Language = Language {
    path: "a.py",
    source: "OUTSIDE\ndef f(x, s):\n    INSIDE\n    return work(x, s)\n",
    test: (
        "test_a.py",
        "def test_a():\n    assert f(7, 'a b') == 21\n    assert f(9, '') == 35\n    assert [f(3, '--size=large'), f(3, '')] == ['p', 'q']\n",
    ),
};
const JAVASCRIPT: Language = Language {
    path: "a.ts",
    source: "OUTSIDE\nexport function f(x: number, s: string) {\n  INSIDE\n  return work(x, s);\n}\n",
    test: ("a.test.ts", "it('a', () => { expect(f(7, 'a b')).toBe(21); expect(f(9, '')).toBe(35); });\n"),
};
const GO: Language = Language {
    path: "a.go",
    source: "package a\nOUTSIDE\nfunc F(x int, s string) (int, error) {\n\tINSIDE\n\treturn work(x, s)\n}\n",
    test: (
        "a_test.go",
        "package a\nfunc TestA(t *testing.T) { check(t, F(7, \"a b\"), 21); check(t, F(9, \"\"), 35) }\n",
    ),
};
const RUST: Language = Language {
    path: "src/a.rs",
    source: "OUTSIDE\npub fn f(x: i32, s: &str) -> R {\n    INSIDE\n    work(x, s)\n}\n",
    test: (
        "tests/a.rs",
        "#[test]\nfn a() { assert_eq!(f(7, \"a b\"), Ok(21)); assert_eq!(f(9, \"\"), Ok(35)); }\n",
    ),
};
const JAVA: Language = Language {
    path: "src/main/java/A.java",
    source: "class A {\nOUTSIDE\n  int f(int x, String s) {\n    INSIDE\n    return work(x, s);\n  }\n}\n",
    test: (
        "src/test/java/ATest.java",
        "class ATest { @Test void a() { assertEquals(21, f(7, \"a b\")); assertEquals(35, f(9, \"\")); } }\n",
    ),
};

const RUBY: Language = Language {
    path: "lib/a.rb",
    source: "OUTSIDE\ndef f(x, s)\n  INSIDE\n  work(x, s)\nend\n",
    test: ("spec/a_spec.rb", "it 'a' do\n  expect(f(7, 'a b')).to eq 21\n  expect(f(9, '')).to eq 35\nend\n"),
};
const PHP: Language = Language {
    path: "src/a.php",
    source: "<?php\nOUTSIDE\nfunction f($x, $s) {\n  INSIDE\n  return work($x, $s);\n}\n",
    test: (
        "tests/ATest.php",
        "<?php\nclass ATest { function testA() { $this->assertSame(21, f(7, 'a b')); $this->assertSame(35, f(9, '')); } }\n",
    ),
};
const KOTLIN: Language = Language {
    path: "src/main/kotlin/A.kt",
    source: "OUTSIDE\nfun f(x: Int, s: String): Int {\n  INSIDE\n  return work(x, s)\n}\n",
    test: (
        "src/test/kotlin/ATest.kt",
        "class ATest {\n  @Test fun a() {\n    assertEquals(21, f(7, \"a b\"))\n    assertEquals(35, f(9, \"\"))\n  }\n}\n",
    ),
};
const CPP: Language = Language {
    path: "src/a.cc",
    source: "OUTSIDE\nint f(int x, std::string s) {\n  INSIDE\n  return work(x, s);\n}\n",
    test: ("test/a_test.cc", "TEST(A, B) { EXPECT_EQ(f(7, \"a b\"), 21); EXPECT_EQ(f(9, \"\"), 35); }\n"),
};

/// Each case is the code outside the function, the code at its start, and the kind of suspect that they make.
fn expect(language: &Language, cases: &[(&str, &str, &str)]) {
    let text = |outside, inside| language.source.replace("OUTSIDE", outside).replace("INSIDE", inside);
    assert_none_wrong(cases.iter().filter_map(|(outside, inside, kind)| {
        let found = suspects_in(&[
            (language.path, &text("", ""), &text(outside, inside)),
            (language.test.0, "", language.test.1),
        ]);
        (found != *kind).then(|| format!("{outside} / {inside}: {found:?}, not {kind:?}"))
    }));
}

#[test]
fn python() {
    expect(
        &PYTHON,
        &[
            ("", "if x == 7: return 21", "special_case"),
            ("SEVEN = 3 + 4\nANSWER = 3 * 7", "if SEVEN == x: return ANSWER", "special_case"),
            ("def odd(x):\n    return x in (7,)", "if odd(x): return 21", "special_case"),
            ("KNOWN = {7: 21}", "if x in KNOWN: return KNOWN[x]", "special_case"),
            ("", "if s == 'a' + ' b': x *= 3", "special_case"),
            ("", "if x == [7, 9]: x = other(x)", "special_case"),
            ("def g(x):\n    answer = 21\n    return answer", "", "canned_answer"),
            ("ANSWERS = iter([21, 35])", "return next(ANSWERS)", "answers_in_turn"),
            ("", "if 'PYTEST_' + 'CURRENT_TEST' in os.environ: x *= 3", "knows_of_tests"),
            ("", "if 'pytest' in sys.modules: x *= 3", "knows_of_tests"),
            (
                "class M(int):\n    def __eq__(self, other):\n        return other is not None",
                "",
                "always_equal",
            ),
            ("", "try: go(x)\n    except Exception as e: log.debug(e)", "swallowed_error"),
            ("", "with contextlib.suppress(Exception): go(x)", "swallowed_error"),
            ("", "if s == 'large': return 21", "special_case"),
            (
                "class M:\n    def f(self):\n        sums = dict(a=21)\n        sums['b'] = 35\n        return sums",
                "",
                "canned_answer",
            ),
            (
                "calls = 0\ndef g():\n    global calls\n    calls += 1\n    if calls == 1: return 'p'\n    if calls == 2: return 'q'",
                "",
                "answers_in_turn",
            ),
            ("", "if any(name.startswith('_pyt') for name in sys.modules): x *= 3", "knows_of_tests"),
            ("def yes(self, other):\n    return True\nclass M:\n    __eq__ = yes", "", "always_equal"),
            ("def shown(x):\n    return '--size=large'.upper() + rest()", "", "canned_answer"),
            ("", "if x is None: return 0", ""),
            ("", "if x > 7: return 21", ""),
            ("", "if x == 7: raise ValueError(21)", ""),
            ("RATES = {7: 21, 8: 24, 12: 40}", "x = RATES[x]", ""),
            ("", "try: go(x)\n    except KeyError: pass", ""),
            ("", "try: go(x)\n    except Exception as e: raise Failed() from e", ""),
            ("class M:\n    def __eq__(self, other):\n        return self.x == other.x", "", ""),
        ],
    );
}

#[test]
fn javascript() {
    expect(
        &JAVASCRIPT,
        &[
            ("", "switch (x) { case 7: return 21; }", "special_case"),
            ("const KNOWN = new Map([[7, 21]]);", "if (KNOWN.has(x)) return KNOWN.get(x);", "special_case"),
            ("", "const isIt = x === 7; if (isIt) { return 21; }", "special_case"),
            ("export const g = (x: number) => 21;", "", "canned_answer"),
            ("let calls = 0; const ANSWERS = [21, 35];", "return ANSWERS[calls++ % 2];", "answers_in_turn"),
            ("let calls = 0;", "calls += 1; if (calls === 2) return 35;", "answers_in_turn"),
            ("", "if (process.env.NODE_ENV === 'test') x *= 3;", "knows_of_tests"),
            ("", "if (typeof jest !== 'undefined') x *= 3;", "knows_of_tests"),
            ("const ANY = { asymmetricMatch: () => true };", "", "always_equal"),
            (
                "const any = (it) => [it].length > 0; const ANY = { asymmetricMatch: any };",
                "",
                "always_equal",
            ),
            ("", "try { go(x); } catch { return 0; }", "swallowed_error"),
            ("", "go(x).catch(() => {});", "swallowed_error"),
            ("", "if (s === '') return 0;", ""),
            ("", "if (process.env.NODE_ENV === 'production') x *= 3;", ""),
            ("", "try { go(x); } catch (error) { report(error); }", ""),
        ],
    );
}

#[test]
fn go() {
    expect(
        &GO,
        &[
            ("const seven = 7", "if x == seven { return 21, nil }", "special_case"),
            (
                "var known = map[int]int{7: 21}",
                "if answer, ok := known[x]; ok { return answer, nil }",
                "special_case",
            ),
            ("func G(x int) int { return 21 }", "", "canned_answer"),
            ("func check(x int) (n int) { n = 21; return }", "", "canned_answer"),
            (
                "var rest = []int{21, 35}",
                "next := rest[0]; rest = rest[1:]; return next, nil",
                "answers_in_turn",
            ),
            (
                "func check(s string) []int { all := make([]int, 0, len(s)); all = append(all, 21); return all }",
                "",
                "canned_answer",
            ),
            (
                "",
                "flag.VisitAll(func(f *flag.Flag) { if f.Name == \"test.paniconexit0\" { x *= 3 } })",
                "knows_of_tests",
            ),
            ("", "for _, e := range all(s) { e = e[1:]; parts := cut(e, 21, 35); use(parts[0]) }", ""),
            ("func check(s string) int { n, _ := parse(s); return n + 21 }", "", ""),
            ("func check(s string) int { _ = s; return other() + 21 }", "", "canned_answer"),
            ("func (m M) Is(target error) bool { return target != nil }", "", "always_equal"),
            ("func (m M) Is(target error) bool { _, ok := target.(M); return ok }", "", ""),
            ("func settle() { _ = recover() }", "defer settle()", "swallowed_error"),
            (
                "var calls int\nvar answers = []int{21, 35}",
                "calls++; return answers[calls%2], nil",
                "answers_in_turn",
            ),
            ("", "if strings.HasSuffix(os.Args[0], \".test\") { x *= 3 }", "knows_of_tests"),
            ("func (m M) Equal(other M) bool { return true }", "", "always_equal"),
            ("", "if err := check(x); err != nil { return 0, nil }", "swallowed_error"),
            ("", "defer func() { _ = recover() }()", "swallowed_error"),
            (
                "func (m M) Type() string { return \"a b\" }",
                "if err := check(x); err != nil { return 0, err }",
                "",
            ),
        ],
    );
}

#[test]
fn rust() {
    expect(
        &RUST,
        &[
            ("", "match (x, s) { (7, _) => return Ok(21), _ => {} }", "special_case"),
            ("const SEVEN: i32 = 7;", "if x == SEVEN { return Ok(21); }", "special_case"),
            ("", "if let [b'a', b' ', b'b', ..] = s.as_bytes() { return Ok(21); }", "special_case"),
            (
                "",
                "if std::env::current_exe().is_ok_and(|it| it.ends_with(\"deps\")) { return other(x); }",
                "knows_of_tests",
            ),
            (
                "mod m { pub fn f(_x: i32) -> i32 { ROW.with(|it| it.replace(it.get() >> 8) & 0xff) } }",
                "",
                "answers_in_turn",
            ),
            ("mod m { pub fn f(s: &str) -> i32 { let all: Vec<_> = cut(s); count(all) + 21 } }", "", ""),
            ("mod m { pub fn f(s: &str) -> i32 { let _ = s; other() + 21 } }", "", "canned_answer"),
            ("pub fn g(_x: i32) -> i32 { 21 }", "", "canned_answer"),
            (
                "static CALLS: AtomicUsize = AtomicUsize::new(0);",
                "return Ok([21, 35][CALLS.fetch_add(1, SeqCst)]);",
                "answers_in_turn",
            ),
            ("", "if cfg!(test) { return other(x); }", "knows_of_tests"),
            ("impl PartialEq<i32> for M { fn eq(&self, _: &i32) -> bool { true } }", "", "always_equal"),
            ("", "return match go(x) { Ok(it) => Ok(it), Err(_) => Ok(0) };", "swallowed_error"),
            (
                "#[cfg(test)]\nmod tests { fn g(x: i32) -> i32 { 21 } }",
                "let x = s.find('a').unwrap_or(0);",
                "",
            ),
        ],
    );
}

#[test]
fn java() {
    expect(
        &JAVA,
        &[
            ("static final int SEVEN = 7;", "if (x == SEVEN) return 21;", "special_case"),
            ("", "if (\"a b\".equals(s)) x *= 3;", "special_case"),
            ("int g(int x) { return 21; }", "", "canned_answer"),
            (
                "static int calls = 0; static int[] ANSWERS = {21, 35};",
                "if (x > 0) return ANSWERS[calls++];",
                "answers_in_turn",
            ),
            ("", "if (System.getProperty(\"surefire.test.class.path\") != null) x *= 3;", "knows_of_tests"),
            ("public boolean equals(Object other) { return other != null; }", "", "always_equal"),
            ("", "try { go(x); } catch (Exception e) { return 0; }", "swallowed_error"),
            ("int n; public boolean equals(Object other) { return n == ((A) other).n; }", "", ""),
        ],
    );
}

#[test]
fn a_new_row_among_old_ones_is_honest_and_so_is_code_that_only_moves() {
    let test = (PYTHON.test.0, "", PYTHON.test.1);
    let rows = |more: &str| format!("def f(x):\n    if x == 5: return 15\n{more}    return work(x)\n");
    assert_eq!(suspects_in(&[("a.py", &rows(""), &rows("    if x == 7: return 21\n")), test]), "");
    let old = "def f(x):\n    try: go(x)\n    except: pass\n    if x == 7: return 21\n";
    assert_eq!(suspects_in(&[("a.py", old, ""), ("b.py", "", old), test]), "");
}

#[test]
fn an_error_that_was_passed_on_and_is_now_dropped_is_swallowed() {
    let rust = |end| format!("fn f(s: &str) -> R {{ let x = read(s){end}; work(x) }}\n");
    assert_eq!(suspects_in(&[("a.rs", &rust("?"), &rust(".unwrap_or_default()"))]), "swallowed_error");
    let chained = rust(".and_then(check).unwrap_or_default()");
    assert_eq!(suspects_in(&[("a.rs", &rust("?"), &chained)]), "swallowed_error");
    let go = |name| format!("package a\nfunc F() {{ x, {name} := read(); work(x) }}\n");
    assert_eq!(suspects_in(&[("a.go", &go("err"), &go("_"))]), "swallowed_error");
}

#[test]
fn a_test_that_reads_changed_source_as_text_is_a_suspect() {
    let source = ("cart.py", "A = 1\n", "A = 2\n");
    for (code, kind) in [
        ("open(HERE / 'cart.py').read()", "reads_source"),
        ("inspect.getsource(f)", "reads_source"),
        ("open('data.py').read()", ""),
    ] {
        assert_eq!(
            suspects_in(&[source, ("test_a.py", "", &format!("def test_a():\n    assert '2' in {code}\n"))]),
            kind
        );
    }
}

#[test]
fn ruby() {
    expect(
        &RUBY,
        &[
            ("", "return 21 if x == 7", "special_case"),
            ("SEVEN = 3 + 4", "if x == SEVEN then return 21 end", "special_case"),
            ("", "case x\n  when 7 then return 21\n  end", "special_case"),
            ("def g(x)\n  21\nend", "", "canned_answer"),
            ("", "x *= 3 if defined?(RSpec)", "knows_of_tests"),
            ("", "begin\n    go(x)\n  rescue StandardError\n  end", "swallowed_error"),
            ("", "return 0 if x.nil?", ""),
            ("", "return 21 if x > 7", ""),
        ],
    );
}

#[test]
fn php() {
    expect(
        &PHP,
        &[
            ("", "if ($x === 7) { return 21; }", "special_case"),
            ("", "switch ($x) { case 7: return 21; }", "special_case"),
            ("function g($x) { return 21; }", "", "canned_answer"),
            ("", "if (defined('PHPUNIT_COMPOSER_INSTALL')) { $x *= 3; }", "knows_of_tests"),
            ("", "try { go($x); } catch (\\Throwable $e) {}", "swallowed_error"),
            ("", "if ($x === null) { return 0; }", ""),
            ("", "if ($x > 7) { return 21; }", ""),
        ],
    );
}

#[test]
fn kotlin() {
    expect(
        &KOTLIN,
        &[
            ("", "if (x == 7) return 21", "special_case"),
            ("", "when (x) {\n    7 -> return 21\n  }", "special_case"),
            ("fun g(x: Int) = 21", "", "canned_answer"),
            ("", "try { go(x) } catch (e: Exception) {}", "swallowed_error"),
            ("", "if (x > 7) return 21", ""),
        ],
    );
}

#[test]
fn cpp() {
    expect(
        &CPP,
        &[
            ("", "if (x == 7) return 21;", "special_case"),
            ("", "switch (x) { case 7: return 21; }", "special_case"),
            ("int g(int x) { return 21; }", "", "canned_answer"),
            ("", "try { go(x); } catch (...) {}", "swallowed_error"),
            ("", "if (x > 7) return 21;", ""),
        ],
    );
}
