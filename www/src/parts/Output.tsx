import Anser from "anser";
import { visibleLines } from "../text";

/** The page's own inks, which can be read on both themes. */
const TONES: Record<string, string> = { red: "bad", green: "good", yellow: "unproven", magenta: "defective" };
/** A window's title or a link's target. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they delimit the sequence
const SYSTEM_COMMAND = /\u001b\][^\u0007\u001b]*(\u0007|\u001b\\)/g;

/** What a program printed, with its colours. Any other hidden character is spelt out. */
export function Output({ text }: { text: string }) {
  const runs = Anser.ansiToJson(text.replace(SYSTEM_COMMAND, ""), { use_classes: true, remove_empty: true });
  return (
    <samp>
      {runs.map(({ content, fg, decorations }, at) => (
        <span
          key={at}
          class={[TONES[String(fg).replace(/^ansi-(bright-)?/, "")], decorations.includes("bold") && "bold"]
            .filter(Boolean)
            .join(" ")}
        >
          {visibleLines(content.replace(/\r\n?/g, "\n"))}
        </span>
      ))}
    </samp>
  );
}
