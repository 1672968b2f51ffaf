// An edit as it is being typed. A value that wasn't typed over never passes through a text box.

import { parseExact } from "../../../../js/exact-json";
import { messageOf } from "../../text";
import { mapLeaves, nameOf } from "./paths";
import { fromTyped, typedJson } from "./typing";

export interface Edit {
  /** The arguments that the fields start from, or else what is in the box for JSON. */
  json: string;
  /** What has been typed in each field, by its name. It is absent while the JSON itself is edited. */
  fields?: [name: string, typed: string][];
}

export type Reading = { args: unknown; fault?: undefined } | { args?: undefined; fault: string };

export const editOf = (args: unknown): Edit => ({ json: typedJson(args), fields: [] });

function parsed(json: string, fault: string): unknown {
  try {
    return parseExact(json);
  } catch (error) {
    throw new Error(`${fault} (${messageOf(error)})`);
  }
}

/** A null doesn't show its field's type, so there a word that isn't JSON is text. Unfinished JSON is still a fault. */
function isBareText(typed: string): boolean {
  if (/^\s*["[{]/.test(typed)) return false;
  try {
    JSON.parse(typed);
    return false;
  } catch {
    return true;
  }
}

export function readEdit({ json, fields }: Edit): Reading {
  const typedIn = new Map(fields);
  try {
    const args = mapLeaves(parsed(json, "This isn't JSON yet."), (leaf, path) => {
      const typed = typedIn.get(nameOf(path));
      if (typed === undefined) return leaf;
      if (typeof leaf === "string") return fromTyped(typed, leaf);
      if (leaf === null && isBareText(typed)) return fromTyped(typed, "");
      return parsed(typed, `${nameOf(path)} must be a number, true, false or other JSON.`);
    });
    return args === null ? { fault: "The arguments can't be null." } : { args };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
