import type { ComponentChildren } from "preact";
import { provenName } from "../../../../js/inbox/names";
import type { Version } from "../../../../js/inbox/versions";
import { Text } from "../../listing/Text";
import { Changes } from "../arguments/Changes";
import type { Intent } from "./intent";
import { Notes } from "./Story";

function Tally({ version: { votes }, needed }: { version: Version; needed: number }) {
  const names = votes.map(({ approver, provenBy }) => provenName(approver, provenBy)).join(", ");
  return <Text text={`${votes.length} of ${needed} approvals${names && `: ${names}`}`} />;
}

interface ChoiceProps {
  name: string;
  isChosen: boolean;
  isOn: boolean;
  onChoose: () => void;
  children: ComponentChildren;
}

function Choice({ name, isChosen, isOn, onChoose, children }: ChoiceProps) {
  return (
    <label>
      <input type="radio" name="version" checked={isChosen} disabled={!isOn} onChange={onChoose} />
      <span>
        <strong>
          <Text text={name} />
        </strong>{" "}
        {children}
      </span>
    </label>
  );
}

/** Who has approved what, where several must. Approvals of different versions don't add up. */
export function Versions({ intent, needed }: { intent: Intent; needed: number }) {
  const { versions, chosen, choose, isCurrent, reading } = intent;
  const original = versions[0]?.args;
  const needsChoice = versions.length > 1 || chosen === undefined;
  return (
    <fieldset class="versions">
      <legend>{needed} people must approve the same arguments</legend>
      {versions.map((version) => {
        const name = version.isEdit ? `The edit by ${version.votes[0]?.approver}` : "The original";
        const tally = <Tally version={version} needed={needed} />;
        return (
          <div key={version.key}>
            {needsChoice ? (
              <Choice
                name={name}
                isChosen={!reading && version === chosen}
                isOn={!reading}
                onChoose={() => choose(version.args)}
              >
                has {tally}
              </Choice>
            ) : (
              <p>It has {tally}</p>
            )}
            <Notes votes={version.votes} />
            {reading && version.isEdit && <Changes before={original} after={version.args} />}
          </div>
        );
      })}
      {reading && needsChoice && (
        <Choice name="Your edit" isChosen={isCurrent} isOn onChoose={() => choose(original)}>
          is below. To approve another version, first discard it.
        </Choice>
      )}
    </fieldset>
  );
}
