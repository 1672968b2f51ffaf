// A verification as annotations for GitHub Actions.

import type { Annotation } from "../../verify/outline.js";
import { printableLines } from "../terminal.js";

/** GitHub shows no more than this many of a level for one step. */
const MAX_A_LEVEL = 10;

/** Those that their own level has no room for become notices. */
function fitted(annotations: Annotation[]): Annotation[] {
  const graver = annotations.filter((it) => it.level !== "notice").slice(0, MAX_A_LEVEL);
  const rest = annotations.filter((it) => !graver.includes(it)).slice(0, MAX_A_LEVEL);
  return [...graver, ...rest.map((it) => ({ ...it, level: "notice" as const }))];
}

/** The lines that make GitHub Actions show these annotations. */
export function workflowCommandsOf(annotations: Annotation[]): string[] {
  const data = (text: string): string => printableLines(text).replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  return fitted(annotations).map(({ level, title, file, line, message }) => {
    const properties = Object.entries({ title, file, line }).flatMap(([key, it]) =>
      it === undefined ? [] : [`${key}=${property(String(it))}`],
    );
    return `::${level} ${properties.join(",")}::${data(message)}`;
  });
}
