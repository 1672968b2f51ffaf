import { revokedProxy, withThrowingGetter } from "../support/index.js";

function refuse() {
  throw new Error("no");
}

function cycle(holder, ...keys) {
  for (const key of keys) holder[key] = holder;
  return holder;
}

function nested(depth, wrap) {
  let value = null;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

/** A proxy whose every trap throws. */
const hostileProxy = (target) => new Proxy(target, new Proxy({}, { get: () => refuse }));

/** Values that are cheap to refuse. No string here is a command, path or address: an export might use it as one. */
export const BAD_VALUES = [
  undefined,
  null,
  true,
  -0,
  -1,
  0.5,
  Number.NaN,
  Infinity,
  2 ** 53,
  10n ** 30n,
  Symbol("bad"),
  "",
  "\0",
  "\ud800",
  "a\udc00\u{10FFFF}d800",
  "__proto__",
  '[{"name":"a","command":"\\ud800","__proto__":{"polluted":1}}',
  {},
  [],
  new Array(3),
  [Symbol("item"), 1n, revokedProxy()],
  Object.create(null),
  Object("boxed"),
  new Map([[1, 2]]),
  new Date(Number.NaN),
  Uint8Array.of(0xff, 0xfe, 0),
  JSON.parse('{ "__proto__": { "polluted": 1 }, "constructor": { "prototype": { "polluted": 1 } } }'),
  { toString: refuse, valueOf: refuse, toJSON: refuse, [Symbol.iterator]: refuse, [Symbol.asyncIterator]: refuse },
  withThrowingGetter({}, "then"),
  revokedProxy(),
  hostileProxy({}),
  hostileProxy([]),
  hostileProxy(() => {}),
  new Proxy([], { get: () => Symbol("member") }),
  cycle({}, "disposition", "settlement", "who", "results", "check", "vocabulary", "args"),
  cycle([], 0),
  refuse,
  () => revokedProxy(),
  () => Promise.reject(Symbol("reason")),
  () => {
    throw revokedProxy();
  },
];

/** Values that cost time in proportion to their size. */
export const HUGE_VALUES = [
  "x".repeat(2_000_000),
  "\ud800".repeat(100_000),
  "[".repeat(200_000),
  '{"a":'.repeat(50_000),
  nested(100_000, (inner) => [inner]),
  nested(100_000, (inner) => ({ disposition: inner, args: inner && 1 })),
  new Array(20_000).fill("x"),
  new Array(2 ** 32 - 1),
];

function isContainer(value) {
  return Array.isArray(value) || value?.constructor === Object;
}

/** The path of every value inside a good one. */
export function pathsIn(value) {
  if (!isContainer(value)) return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

/** A copy of a good value, with the member at `path` defined by a property descriptor. */
export function spoil(value, [key, ...rest], descriptor) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  const member = rest.length === 0 ? descriptor : { value: spoil(value[key], rest, descriptor) };
  return Object.defineProperty(copy, key, { enumerable: true, configurable: true, ...member });
}

export const THROWING_GETTER = { get: refuse };
