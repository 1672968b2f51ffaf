use super::reading::{Reading::*, Reported};

const PATH: &str = "test/a.test.js";
const TEST: Reported = Reported { runner: "mocha", unit: PATH, name: "a" };
const OTHERS: &[(&str, &str)] = &[
    (
        "cart.js",
        "const assert = require('assert');\nexports.checkout = (x) => assert(x);\nexports.expect = (x) => ({ toBe() {} });\n",
    ),
    (
        "test/helpers.js",
        "const { equal } = require('assert');\nfunction same(a, b) { equal(a, b); }\nmodule.exports = { same, verify() {} };\n",
    ),
    ("test/one.cjs", "module.exports = function (x) { if (x !== 1) throw new Error(); };\n"),
    (
        "test/support/index.ts",
        "export * from './index.js';\nexport * from './same.js';\nexport { expect as hope } from 'vitest';\n",
    ),
    (
        "test/support/same.ts",
        "import assert from 'node:assert';\nexport const same = <T,>(a: T, b: T): void => assert.equal(a, b);\nexport default same;\n",
    ),
];

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let texts = [
        "it('a', () => {\n  const { strictEqual } = require('node:assert');\n  strictEqual(f(), 1);\n});",
        "import { deepEqual as same } from 'node:assert/strict';\nit('a', () => same(f(), 1));",
        "import a from 'assert';\nconst ok = a.ok.bind(a);\nit('a', () => ok(f()));",
        "const is = require('assert');\nit('a', () => is(f()));",
        "it('a', async () => { const { throws } = await import('node:assert'); throws(() => f()); });",
        "it('a', () => {\n  const text = `\n`;\n  const pattern = /[`'}]/;\n  expect(f(text, pattern)).not.toBe(1);\n});",
        "import { expect as hope } from 'chai';\nit('a', () => { hope(f()).to.be.true; });",
        "it('a', () => { f().should.equal(1); });",
        "test('a', (context) => { context.assert.equal(f(), 1); });",
        "test('a', ({ expect: e }) => e(f()).toBe(1));",
        "const request = require('supertest');\nit('a', () => request(f()).get('/').expect(200));",
        "it('a', () => { for (const x of f()) if (!x) throw new Error('no'); });",
        "it('a', () => { render(<A b={1} />); expect(screen.get('a')).toBeVisible(); });",
    ];
    TEST.expect(Asserts, PATH, &texts, OTHERS);
}

#[test]
fn helpers_are_followed_through_files_and_aliases() {
    let texts = [
        "it('a', () => one(f()));\nfunction one(x) { two(x); }\nconst two = (x) => expect(x).toBe(1);",
        "const { same: eq } = require('./helpers');\nit('a', () => eq(f(), 1));",
        "const one = require('./one.cjs');\nit('a', () => f().forEach(one));",
        "import * as h from './support';\nit('a', () => h.same(f(), 1));",
        "import { hope } from './support/index.js';\nit('a', () => hope(f()).toBe(1));",
        "import eq from './support/same.js';\nit('a', () => eq(f(), 1));",
        "class Page { is(x) { this.same(x); } same(x) { expect(x).toBe(1); } }\nlet page;\nbeforeEach(() => { page = new Page(); });\nit('a', () => page.is(f()));",
        "const body = () => { expect(f()).toBe(1); };\nit('a', body);",
        "function same(t, x) { t.is(x, 1); }\ntest('a', (t) => same(t, f()));",
    ];
    TEST.expect(Asserts, PATH, &texts, OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let texts = [
        "const cart = require('../cart.js');\nit('a', () => cart.checkout([]));",
        "const { expect } = require('../cart.js');\nit('a', () => expect(f()).toBe(1));",
        "const { verify } = require('./helpers');\nit('a', () => verify(f()));",
        "const assert = require('assert');\nit('a', () => { const assert = () => {}; assert(f()); });",
        "it('a', () => { const expected = f(); /* expect(expected).toBe(1) */ log('assert(x)'); });",
        "it('a', () => { expect(f()); expect(f()).toBe; console.assert(f()); });",
        "const assert = require('assert');\nit('a', () => { f(); assert.ok(true); expect(1).toBe(1); });",
        "it('a', () => { function never() { expect(f()).toBe(1); } f(); });",
        "it('a', () => f(() => { throw new Error('a stub'); }));",
        "it('a', (t) => { t.diagnostic(f()); });",
        "it('a', () => f()); it('b', () => expect(f()).toBe(1));",
    ];
    TEST.expect(Idle, PATH, &texts, OTHERS);
}

#[test]
fn a_test_is_found_by_all_its_titles() {
    let (checks, idle) = ("() => expect(f()).toBe(1)", "() => f()");
    let files = [
        ("two > a", "describe('one', () => it('a', OTHER)); describe('two', () => it('a', OWN));"),
        ("g > fixes #12", "describe('g', () => { it('fixes', OTHER); it('fixes #12', OWN); });"),
        ("a #2", "it('a', OTHER); it('a', OWN);"),
        ("it's \"é\"", r#"it('its', OTHER); it.only('it\'s "\u00e9"', OWN);"#),
        ("adds 1 and 2", "it('adds', OTHER); it.each([[1, 2]])('adds %i and %i', OWN);"),
        (
            "row x > a",
            "it(name, OTHER); for (const x of xs) describe(`row ${x}`, () => test.concurrent('a', OWN));",
        ),
        ("takes x", "xs.forEach((x) => { it('gives ' + x, OTHER); it('takes ' + x, OWN); });"),
        (
            "group > a",
            "function shared() { it('a', OWN); } describe('group', () => { it('b', OTHER); shared(); });",
        ),
        ("g > a", "function test(app) { it('a', OWN); } describe('g', () => test(app)); it('b', OTHER);"),
        ("a", "/x/.test(text); this.on('a', OTHER); it(name, OWN);"),
        ("a", "describeOrSkip('a', () => it('b', OTHER)); it('a', OWN);"),
        ("a > b", "test('a', (t) => { t.test('b', OWN); t.test('c', OTHER); });"),
        ("a", "import { test as check } from 'vitest'; check('a', OWN); check('b', OTHER);"),
    ];
    for (name, text) in files {
        let with = |own, other| [text.replace("OWN", own).replace("OTHER", other)];
        Reported { name, ..TEST }.expect(Asserts, PATH, &with(checks, idle), &[]);
        Reported { name, ..TEST }.expect(Idle, PATH, &with(idle, checks), &[]);
    }
}

#[test]
fn typescript_and_tsx_have_grammars_of_their_own() {
    let files = [
        (
            "a.test.ts",
            "import is = require('assert');\nit('a', (): void => { is!.equal(<number>f(), 1 as const); });",
        ),
        ("a.test.tsx", "it('a', async <T,>() => { expect(render(<A<T> b={1} />) satisfies T).toBe(1); });"),
    ];
    for (unit, text) in files {
        Reported { unit, ..TEST }.expect(Asserts, unit, &[text], &[]);
    }
}

#[test]
fn types_that_the_grammar_lacks_hide_no_code() {
    let test = Reported { unit: "a.test.ts", ..TEST };
    let types = [
        "interface A<in out T> { a: T }",
        "type A = {\n  (): B\n  <U>(c: (d: E) => U): U\n}",
        "const { b } = await load<import('a').B>()\nf(b)",
        "export type * from './a';",
        "vi.mock('a', async (load) => ({ ...(await load<typeof import('a')>()) }));",
        "vi.mock('a', async (load) => { const a = await load<typeof import('a')>(); return a; });",
        "const a = await vi.importActual<typeof import('a')>(\n  'a',\n)",
    ];
    test.expect(
        Asserts,
        test.unit,
        &types.map(|it| format!("{it}\nit('a', () => expect(f()).toBe(1));")),
        &[],
    );
    test.expect(Idle, test.unit, &types.map(|it| format!("{it}\nit('a', () => f());")), &[]);
    test.expect(Unread, test.unit, &["it('a', () => { const b: B = 1 +* 2; expect(f()).toBe(1) });"], &[]);
}

#[test]
fn a_test_whose_code_cannot_be_read_proves_nothing() {
    TEST.expect(
        Unread,
        PATH,
        &["it('a', () => expect(f()).toBe(1)); )", "it('b', () => f()); makeTests();"],
        &[],
    );
    Reported { unit: "a.test.coffee", ..TEST }.expect(
        Unread,
        "a.test.coffee",
        &["it 'a', -> expect(f()).toBe 1"],
        &[],
    );
}
