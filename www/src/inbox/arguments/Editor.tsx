import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { exactJson, parseExact } from "../../../../js/exact-json";
import { splitLines } from "../../listing/lines";
import { Text, useCut } from "../../listing/Text";
import { counted } from "../../text";
import { type Edit, editOf, type Reading } from "./edit";
import { leavesOf, nameOf } from "./paths";
import { toTyped, typedJson } from "./typing";

const FIRST_FIELDS = 100;
const MOST_ROWS = 12;
/** About as many as a phone's box holds. */
const ROW_CHARACTERS = 36;

interface BoxProps {
  name: string;
  typed: string;
  wasNull?: boolean;
  onType: (typed: string) => void;
}

function Box({ name, typed, wasNull, onType }: BoxProps) {
  const lines = splitLines(typed).length;
  const rows = Math.max(typed.split("\n").length, Math.ceil(typed.length / ROW_CHARACTERS));
  const notes = [
    wasNull && 'text, or JSON such as null, 7 or "7"',
    lines > 1 && counted(lines, "line"),
    rows > MOST_ROWS && "scroll the box for all of it",
    typed.includes("«U+") && "«U+…» stands for a hidden character",
  ];
  return (
    <div class="field">
      <label>
        <span class="key mono">
          <Text text={name} />
        </span>
        <textarea
          rows={Math.min(rows, MOST_ROWS)}
          spellcheck={false}
          autocapitalize="off"
          value={typed}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
        />
      </label>
      <span class="field-notes">{notes.filter(Boolean).join(" · ")}</span>
    </div>
  );
}

function Fields({ edit, onChange }: Omit<Props, "reading">) {
  const leaves = useMemo(() => leavesOf(parseExact(edit.json)), [edit.json]);
  const [shown, more] = useCut(leaves.length, FIRST_FIELDS, "field");
  const typedIn = new Map(edit.fields);
  return (
    <>
      {leaves.slice(0, shown).map(([path, leaf]) => {
        const name = nameOf(path);
        const typed = typedIn.get(name) ?? (typeof leaf === "string" ? toTyped(leaf) : exactJson(leaf));
        const onType = (text: string): void => onChange({ ...edit, fields: [...typedIn.set(name, text)] });
        return <Box key={name} name={name} typed={typed} wasNull={leaf === null} onType={onType} />;
      })}
      {more}
    </>
  );
}

interface Props {
  edit: Edit;
  reading: Reading;
  onChange: (edit: Edit) => void;
}

/** A box for each value. JSON is for adding and removing members. */
export function Editor({ edit, reading, onChange }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const hasFields = edit.fields !== undefined;
  useLayoutEffect(() => {
    // The list keeps the focus while its arrow keys pass over an ask that has a draft.
    const first = document.activeElement?.closest(".decide") && frame.current?.querySelector("textarea");
    first?.focus();
    first?.scrollIntoView({ block: "nearest" });
  }, []);
  const switchWays = (): void => {
    if (reading.fault === undefined) onChange(hasFields ? { json: typedJson(reading.args) } : editOf(reading.args));
  };
  return (
    <div ref={frame} class="part">
      {hasFields ? (
        <Fields edit={edit} onChange={onChange} />
      ) : (
        <Box name="JSON" typed={edit.json} onType={(json) => onChange({ json })} />
      )}
      <p>
        <button type="button" class="link" aria-disabled={reading.fault !== undefined} onClick={switchWays}>
          {hasFields ? "Edit as JSON" : "Edit as fields"}
        </button>{" "}
        {hasFields && <span class="muted">to add or remove a member</span>}
      </p>
    </div>
  );
}
