// JSON that a model wrote, to be read. Each member is shown once, either as itself or in its form.

import { exactJson } from "../../../../js/exact-json";
import { hasMembers } from "../../../../js/inbox/versions";
import { TextBlock, TextDiff } from "../../listing/Listing";
import { Text, useCut } from "../../listing/Text";
import { type Form, formsIn, isPatchFor } from "./forms";

const FIRST_MEMBERS = 100;

const hasLines = (value: unknown): boolean => typeof value === "string" && value.includes("\n");

function Formed({ form }: { form: Form }) {
  return (
    <div>
      <dt>
        <strong class="form-title">{form.title}</strong> <span class="key">{form.keys.join(" → ")}</span>
      </dt>
      <dd>
        {form.kind === "replacement" ? (
          <TextDiff before={form.before} after={form.after} isPart />
        ) : (
          <TextBlock text={form.text} kind={form.kind} />
        )}
      </dd>
    </div>
  );
}

function Members({ holder, tool }: { holder: Record<string, unknown>; tool: string }) {
  const isList = Array.isArray(holder);
  const forms = isList ? [] : formsIn(holder, tool);
  const others = Object.entries(holder).filter(([key]) => !forms.some(({ keys }) => keys.includes(key)));
  // Short members come first, or a long text would push them out of sight.
  if (!isList) others.sort(([, left], [, right]) => Number(isLong(left)) - Number(isLong(right)));
  const [shown, more] = useCut(others.length, FIRST_MEMBERS, "member");
  return (
    <>
      <dl class="members">
        {others.slice(0, shown).map(([key, member]) => (
          <div key={key}>
            <dt class="key">
              <Text text={isList ? `[${key}]` : key} />
            </dt>
            <dd>
              <Value value={member} tool={tool} />
            </dd>
          </div>
        ))}
        {forms.map((form) => (
          <Formed key={form.kind} form={form} />
        ))}
      </dl>
      {more}
    </>
  );
}

function isLong(value: unknown): boolean {
  return hasLines(value) || (hasMembers(value) && Object.keys(value).length > 0);
}

export function Value({ value, tool = "" }: { value: unknown; tool?: string }) {
  if (typeof value === "string") {
    if (hasLines(value)) return <TextBlock text={value} kind={isPatchFor(tool, value) ? "patch" : "file"} />;
    return (
      <span class="string">
        <Text text={value} hasLines />
      </span>
    );
  }
  if (hasMembers(value) && Object.keys(value).length > 0) return <Members holder={value} tool={tool} />;
  return (
    <span class="literal">
      <Text text={exactJson(value)} />
    </span>
  );
}
