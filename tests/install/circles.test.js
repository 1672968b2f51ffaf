import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { circlesIn } from "../support/rust-imports.js";

test("no Rust room has a circle of imports, between files or between folders", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) => path.endsWith(".rs"));
  const sources = Object.fromEntries(files.map((path) => [path, readFileSync(join(ROOT, "src", path), "utf8")]));
  assert.deepEqual(circlesIn(sources), []);
});

/** A room whose `b` imports from its `a`, so that any import of `b` in `a` closes a circle. */
function roomWith(a) {
  return {
    "lib.rs": "pub mod room;",
    "room/mod.rs": "mod a; mod b; pub use b::{B, B as Alias};",
    "room/a.rs": `pub struct A; ${a}`,
    "room/b.rs": "use super::a::A; pub struct B; pub fn make() {}",
  };
}

const IMPORTS = {
  "a path from super": "use super::b::B;",
  "a path from crate": "use crate::room::b::B;",
  "a path from self": "use self::super::b::B;",
  "nested groups": "use crate::{room::{a, b::{self as other}}};",
  "a glob": "use super::b::*;",
  "a re-export": "use super::B;",
  "a renamed re-export": "use crate::room::Alias;",
  "an inline path": "fn f() { super::b::make() }",
  "an inline path from an imported module": "use crate::room as home; fn f() { home::b::make() }",
  "a module written inside the file": "mod inner { use super::super::b::B; }",
  "an import after a test module": "#[cfg(test)] mod tests { fn f() {} } use super::b::B;",
  "an import after quotes and lifetimes": `fn f<'a>(_: &'a str) { ('"', "//"); super::b::make() }`,
};

for (const [name, code] of Object.entries(IMPORTS)) {
  test(`a circle is found through ${name}`, () => {
    assert.deepEqual(circlesIn(roomWith(code)), ["room::a → room::b → room::a"]);
  });
}

test("comments, strings, test modules and other crates import nothing", () => {
  const code = `
    // use super::b::B;
    const TEXTS: [&str; 2] = ["super::b::B", r#"a " and super::b::B"#];
    use other::b::B;
    #[cfg(test)]
    mod tests { use super::super::b::B; }`;
  assert.deepEqual(circlesIn(roomWith(code)), []);
});

test("a name is followed through a glob that re-exports it", () => {
  const sources = { ...roomWith("use super::make;"), "room/mod.rs": "mod a; mod b; pub use b::*;" };
  assert.deepEqual(circlesIn(sources), ["room::a → room::b → room::a"]);
});

test("a file may use what its mod.rs defines, unless that imports from the file too", () => {
  const withParent = (code) => ({ ...roomWith("use super::LIMIT;"), "room/mod.rs": `const LIMIT: u8 = 1; ${code}` });
  assert.deepEqual(circlesIn(withParent("mod a; mod b;")), []);
  assert.deepEqual(circlesIn(withParent("mod a; mod b; use a::A;")), ["room::a → room::mod → room::a"]);
});

test("two folders that import each other are a circle, though no file is in one", () => {
  const sources = {
    "lib.rs": "mod x; mod y;",
    "x/mod.rs": "pub mod high; pub mod low;",
    "x/high.rs": "use crate::y::low::Y;",
    "x/low.rs": "pub struct X;",
    "y/mod.rs": "pub mod high; pub mod low;",
    "y/high.rs": "use crate::x::low::X;",
    "y/low.rs": "pub struct Y;",
  };
  assert.deepEqual(circlesIn(sources), ["x → y → x"]);
});
