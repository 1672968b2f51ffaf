import { useMemo } from "preact/hooks";
import { TextDiff } from "../../listing/Listing";
import { Text, useCut } from "../../listing/Text";
import { type Change, changesOf, nameOf } from "./paths";
import { Value } from "./Value";

const FIRST_CHANGES = 100;

function Sides({ before, after }: Change) {
  if (typeof before === "string" && typeof after === "string") return <TextDiff before={before} after={after} />;
  return (
    <div class="listing signed">
      {before !== undefined && (
        <del class="line bad">
          <div>
            <Value value={before} />
          </div>
        </del>
      )}
      {after !== undefined && (
        <ins class="line good">
          <div>
            <Value value={after} />
          </div>
        </ins>
      )}
    </div>
  );
}

interface Props {
  before: unknown;
  after: unknown;
  whenSame?: string;
}

/** Each place in which an edit differs from the arguments. */
export function Changes({ before, after, whenSame = "Nothing is changed." }: Props) {
  const changes = useMemo(() => changesOf(before, after), [before, after]);
  const [shown, more] = useCut(changes.length, FIRST_CHANGES, "change");
  if (changes.length === 0) return <p class="muted">{whenSame}</p>;
  return (
    <div class="value">
      <dl class="members">
        {changes.slice(0, shown).map((change, at) => (
          <div key={at}>
            <dt class="key">
              <Text text={nameOf(change.path)} />
            </dt>
            <dd>
              <Sides {...change} />
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </div>
  );
}
