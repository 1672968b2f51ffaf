// The validator knows only JavaScript's numbers. Where those would round, it gets small stand-ins that have the same
// order, and are whole where the real ones are. So each verdict is exact, also inside `not`, `oneOf` or `if`.

import type { OutputUnit } from "@cfworker/json-schema";
import { type ExactNumber, exactJson, isExactNumber, outsideStrings } from "../exact-json.js";
import { compare, type Decimal, decimalOf, isMultiple, isWhole } from "./schema-decimals.js";
import { hasMembers } from "./versions.js";

/** The keywords whose numbers are compared with the edit's. */
const COMPARED = /^(const|enum|minimum|maximum|exclusiveMinimum|exclusiveMaximum)$/;
/** The keywords whose members have names that are no keywords. */
const NAMING = /^(properties|patternProperties|\$defs|definitions|dependentSchemas|dependencies)$/;

type JsonNumber = number | ExactNumber;

interface Ranked {
  text: string;
  decimal: Decimal;
  standIn: number;
}

/** Copies that the validator can take, and the words of a fault that it finds in them. */
export interface Checkable {
  schema: object;
  edit: unknown;
  wordsOf(fault: OutputUnit): string;
}

const isNumber = (value: unknown): value is JsonNumber => typeof value === "number" || isExactNumber(value);

/** The validator takes no `ExactNumber`, and it marks the schema that it is given. */
const plainCopy = (value: unknown) => JSON.parse(exactJson(value));

function numbersIn(value: unknown): JsonNumber[] {
  if (isNumber(value)) return [value];
  return hasMembers(value) ? Object.values(value).flatMap(numbersIn) : [];
}

function mapMembers(holder: unknown, change: (member: unknown, key: string) => unknown): unknown {
  if (!hasMembers(holder)) return holder;
  const members = Object.entries(holder).map(([key, member]) => [key, change(member, key)] as const);
  return Array.isArray(holder) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

function ranked(numbers: JsonNumber[]): Ranked[] {
  const all = [...new Set(numbers.map(String))].map((text) => ({ text, decimal: decimalOf(text) }));
  all.sort((left, right) => compare(left.decimal, right.decimal));
  let rank = 0;
  return all.map((it, at) => {
    const before = all[at - 1];
    if (!before || compare(before.decimal, it.decimal) !== 0) rank++;
    return { ...it, standIn: isWhole(it.decimal) ? rank : rank + 0.5 };
  });
}

function withStandIns(schema: object, edit: unknown, ranks: Ranked[]): Checkable {
  const standIns = new Map(ranks.map(({ text, standIn }) => [text, standIn]));
  const texts = new Map(ranks.map(({ text, standIn }) => [String(standIn), text]));

  const inData = (value: unknown): unknown =>
    isNumber(value) ? standIns.get(String(value)) : mapMembers(value, inData);

  /** Order says nothing of multiples, so the misfits are listed. They fail a negative divisor, which names the real one. */
  function multiplesOf(divisor: JsonNumber): object {
    const exact = decimalOf(String(divisor));
    const misfits = ranks.filter(({ decimal }) => !isMultiple(decimal, exact)).map(({ standIn }) => standIn);
    return { if: { not: { enum: misfits } }, else: { multipleOf: -Number(inData(divisor)) } };
  }

  function inKeyword(value: unknown, keyword: string): unknown {
    if (COMPARED.test(keyword)) return inData(value);
    return NAMING.test(keyword) ? mapMembers(value, inSchema) : inSchema(value);
  }

  function inSchema(part: unknown): unknown {
    const copy = mapMembers(part, inKeyword);
    if (!hasMembers(copy) || !isNumber(copy.multipleOf)) return copy;
    const { multipleOf, allOf = [], ...others } = copy;
    return { ...others, allOf: [allOf, multiplesOf(multipleOf)].flat() };
  }

  function wordsOf({ keyword, error }: OutputUnit): string {
    if (!COMPARED.test(keyword) && keyword !== "multipleOf") return error;
    const real = (found: string, standIn: string): string => texts.get(standIn) ?? found;
    return outsideStrings(error, (stretch) => stretch.replace(/-?(\d+(?:\.5)?)/g, real));
  }

  return { schema: plainCopy(inSchema(schema)), edit: plainCopy(inData(edit)), wordsOf };
}

export function checkable(schema: object, edit: unknown): Checkable {
  const numbers = numbersIn([schema, edit]);
  if (numbers.some(isExactNumber)) return withStandIns(schema, edit, ranked(numbers));
  return { schema: plainCopy(schema), edit: plainCopy(edit), wordsOf: ({ error }) => error };
}
