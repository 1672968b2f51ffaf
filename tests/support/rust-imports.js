// Reads which file of a Rust crate imports from which, and finds the circles among them.

const COMMENTS_AND_LITERALS =
  /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/gu;
const TOKENS = /::|\w+|\S/g;
const OWN_NAME = "gatewright";

/** `a/b.rs` and `a/b/mod.rs` are both `crate::a::b`. */
function moduleOf(file) {
  return ["crate", ...file.replace(/(^lib|\/mod)?\.rs$/, "").split("/")].filter(Boolean).join("::");
}

const parentOf = (module) => module.split("::").slice(0, -1).join("::");

/** The place after the item that starts here, which ends with a `;` or a block. */
function endOfItem(tokens, start) {
  let depth = 0;
  for (let at = start; at < tokens.length; at++) {
    if ("([{".includes(tokens[at])) depth++;
    if (")]}".includes(tokens[at])) depth--;
    if (depth === 0 && ";}".includes(tokens[at])) return at + 1;
  }
  return tokens.length;
}

/** Flattens a `use` tree, such as `a::{b as c, d::*}`, into each path and the name that it brings in. */
function readUse(tokens) {
  const imports = [];
  const prefixes = [[]];
  let [path, alias] = [[], undefined];
  for (const [at, token] of tokens.entries()) {
    if (token === "{") {
      prefixes.push([...prefixes.at(-1), ...path]);
      path = [];
    } else if (",};".includes(token)) {
      const whole = [...prefixes.at(-1), ...path].filter((name, index) => index === 0 || name !== "self");
      if (path.length > 0) imports.push({ path: whole, name: alias ?? whole.at(-1) });
      if (token === "}") prefixes.pop();
      [path, alias] = [[], undefined];
    } else if (tokens[at - 1] === "as") alias = token;
    else if (token !== "::" && token !== "as") path.push(token);
  }
  return imports;
}

/** Adds a module, and those written inside it, with what each defines, imports and names by a path. */
function readModule(modules, name, file, tokens) {
  const module = { name, file, defines: new Set(), imports: [], paths: [] };
  modules.set(name, module);
  for (let at = 0; at < tokens.length; ) {
    const [token, next] = [tokens[at], tokens[at + 1]];
    let end = at + 1;
    if (token === "#" && tokens.slice(at, at + 7).join("") === "#[cfg(test)]") {
      end = endOfItem(tokens, at);
    } else if (token === "mod" && tokens[at + 2] === "{") {
      end = endOfItem(tokens, at);
      readModule(modules, `${name}::${next}`, file, tokens.slice(at + 3, end - 1));
    } else if (token === "use" && next !== "<") {
      end = tokens.indexOf(";", at) + 1;
      module.imports.push(...readUse(tokens.slice(at + 1, end)));
    } else if (/^\w/.test(token) && next === "::") {
      while (tokens[end] === "::" && /^\w/.test(tokens[end + 1])) end += 2;
      module.paths.push(tokens.slice(at, end).filter((it) => it !== "::"));
    } else if (/^\w/.test(token)) {
      // A macro may define any word that it is given.
      module.defines.add(token);
    }
    at = end;
  }
}

class Crate {
  modules = new Map();

  constructor(sources) {
    for (const [file, code] of Object.entries(sources)) {
      const tokens = code.replace(COMMENTS_AND_LITERALS, " ").match(TOKENS) ?? [];
      readModule(this.modules, moduleOf(file), file, tokens);
    }
  }

  /** Where a name in a module's scope comes from, if not from the module itself. `seen` ends a circle of re-exports. */
  #lookUp(module, name, seen) {
    const child = this.modules.get(`${module.name}::${name}`);
    if (child) return { module: child, isItem: false };
    const step = `${module.name} ${name}`;
    if (seen.includes(step)) return undefined;
    const named = module.imports.find((it) => it.name === name);
    if (named) return this.resolve(module, named.path, [...seen, step]);
    for (const { path } of module.imports.filter((it) => it.name === "*")) {
      const source = this.resolve(module, path.slice(0, -1), [...seen, step]);
      if (!source || source.isItem) continue;
      const found = this.#lookUp(source.module, name, [...seen, step]);
      if (found) return found;
      if (source.module.defines.has(name)) return { module: source.module, isItem: true };
    }
    return undefined;
  }

  /** The module that a path names, or that defines the item it names, through any re-exports. */
  resolve(from, path, seen = []) {
    let place = { module: from, isItem: false };
    for (const [index, name] of path.entries()) {
      if (place.isItem || name === "*") break;
      if (name === "self") continue;
      if (name === "super") place = { module: this.modules.get(parentOf(place.module.name)), isItem: false };
      else if (index === 0 && [OWN_NAME, "crate"].includes(name)) place.module = this.modules.get("crate");
      else place = this.#lookUp(place.module, name, seen) ?? (index > 0 && { ...place, isItem: true });
      if (!place?.module) return undefined;
    }
    return place;
  }
}

/** Each import from one file to another, as the two files' modules. */
function importsIn(sources) {
  const crate = new Crate(sources);
  return [...crate.modules.values()].flatMap((module) =>
    [...module.imports.map(({ path }) => path), ...module.paths].flatMap((path) => {
      const target = crate.resolve(module, path);
      if (target === undefined || target.module.file === module.file) return [];
      // To name a folder that one is in takes nothing from its `mod.rs`.
      const isOwnFolder = !target.isItem && path.at(-1) !== "*" && module.name.startsWith(`${target.module.name}::`);
      return isOwnFolder ? [] : [[moduleOf(module.file), moduleOf(target.module.file)]];
    }),
  );
}

/** The same import, as one between the two members of the innermost folder that holds both ends. */
function betweenSiblings(ends) {
  const [from, to] = ends.map((module) => module.split("::"));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  // A folder's own `mod.rs` is one of its members, and must not be taken for the whole folder.
  return [from, to].map((names) => [...names, "mod"].slice(0, shared + 1).join("::"));
}

/** The shortest way from a module back to itself, if there is one. */
function circleThrough(start, edges) {
  const ways = new Map([[start, [start]]]);
  for (const [module, way] of ways) {
    for (const [, to] of edges.filter(([from]) => from === module)) {
      if (to === start) return way;
      if (!ways.has(to)) ways.set(to, [...way, to]);
    }
  }
  return undefined;
}

/**
 * The circles of imports in a crate, given each file's text by its path from `src/`. They are looked for among the
 * files and folders of each folder. Any circle of files shows there, in the innermost folder that holds all of it.
 */
export function circlesIn(sources) {
  const edges = importsIn(sources).map(betweenSiblings);
  const circles = new Map();
  for (const start of new Set(edges.map(([from]) => from).sort())) {
    const circle = circleThrough(start, edges);
    const key = circle?.toSorted().join();
    if (circle && !circles.has(key)) circles.set(key, [...circle, start].join(" → ").replaceAll("crate::", ""));
  }
  return [...circles.values()];
}
