import { resetOptions } from "../state/log";
import { route } from "../state/route";
import { DEFAULT_AT } from "../state/subject";
import { visible } from "../text";

/** On every view, since an option that is forgotten can make a defective log read as clean. */
export function OptionsInForce() {
  const { at, words, wordsFile } = route.value.subject;
  const isUsual = !at && !words;
  return (
    <p class={isUsual ? "options muted" : "options caution"}>
      Records at <span class="mono">{visible(at ?? DEFAULT_AT)}</span> ·{" "}
      {words ? (
        <>
          vocabulary from <span class="mono">{visible(wordsFile ?? "the address")}</span>
        </>
      ) : (
        "the usual vocabulary"
      )}{" "}
      {!isUsual && (
        <button type="button" class="link" onClick={resetOptions}>
          Reset
        </button>
      )}
    </p>
  );
}
