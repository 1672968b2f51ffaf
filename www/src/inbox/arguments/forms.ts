// The members of a call that have a form of their own: a command, a replacement in a file, or a file's content.
// They are known by their shape, since each agent and server names its tools differently.

import { isPatch } from "../../listing/lines";

/** `keys` are the members that it stands for. It shows all of their text. */
export type Form = { keys: string[]; title: string } & (
  | { kind: "command" | "file" | "patch"; text: string }
  | { kind: "replacement"; before: string; after: string }
);

type Members = Record<string, unknown>;

const REPLACEMENTS = [
  ["old_string", "new_string"],
  ["old_str", "new_str"],
  ["oldText", "newText"],
  ["oldString", "newString"],
] as const;
const CONTENTS = ["content", "contents", "file_text"];
const PATHS = ["file_path", "path", "filePath"];
const COMMANDS = ["command", "cmd", "argv"];
const SHELL_TOOL = /bash|shell|exec|command|terminal|process|patch|^(run|sh)$/i;

const isText = (value: unknown): value is string => typeof value === "string";

function replacementIn(members: Members): Form | undefined {
  for (const [oldKey, newKey] of REPLACEMENTS) {
    const [before, after] = [members[oldKey], members[newKey]];
    if (isText(before) && isText(after)) {
      return { kind: "replacement", keys: [oldKey, newKey], title: "Replacement", before, after };
    }
  }
  return undefined;
}

function fileIn(members: Members): Form | undefined {
  const key = CONTENTS.find((it) => isText(members[it]));
  if (key === undefined || !PATHS.some((it) => isText(members[it]))) return undefined;
  return { kind: "file", keys: [key], title: "The file's text", text: members[key] as string };
}

/** As a POSIX shell would need it, so that it is plain where each word ends. */
const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** Only a tool that applies patches gets this form. Anywhere else, a line that looks removed may be one that runs. */
export const isPatchFor = (tool: string, text: string): boolean => /patch|diff/i.test(tool) && isPatch(text);

/** Whether a script only hands one patch to `apply_patch`, in a here-document that the shell leaves alone. */
function isPatchScript(script: string): boolean {
  const [first = "", ...lines] = script.trimEnd().split("\n");
  const delimiter = /^(?:cd [\w./-]+ && )?apply_patch <<\s?(['"])(\w+)\1$/.exec(first)?.[2];
  return delimiter !== undefined && lines.indexOf(delimiter) === lines.length - 1;
}

type Command = Pick<Form, "title"> & { kind: "command" | "patch"; text: string };

const scriptOf = (title: string, text: string): Command => ({
  kind: isPatchScript(text) ? "patch" : "command",
  title,
  text,
});

function commandOf(words: string[]): Command {
  const start = words.slice(0, -1).map(quoted).join(" ");
  const last = words.at(-1) ?? "";
  if (start === "apply_patch") return { kind: "patch", title: "Patch for apply_patch", text: last };
  if (/^(\/[\w/]+\/)?(ba|z|da)?sh -l?c$/.test(start)) return scriptOf(`Script for ${start}`, last);
  return { kind: "command", title: "Command", text: words.map(quoted).join(" ") };
}

function commandIn(members: Members, tool: string): Form | undefined {
  const key = COMMANDS.find((it) => members[it] !== undefined);
  if (key === undefined || !SHELL_TOOL.test(tool)) return undefined;
  const value = members[key];
  if (isText(value) && isPatchFor(tool, value)) return { kind: "patch", keys: [key], title: "Patch", text: value };
  if (isText(value)) return { keys: [key], ...scriptOf("Command", value) };
  const isWords = Array.isArray(value) && value.length > 0 && value.every(isText);
  return isWords ? { keys: [key], ...commandOf(value) } : undefined;
}

export function formsIn(members: Members, tool: string): Form[] {
  return [commandIn(members, tool), replacementIn(members), fileIn(members)].filter((form) => form !== undefined);
}
