import { provenName } from "../../../../js/inbox/names";
import type { Version } from "../../../../js/inbox/versions";
import { Text } from "../text/Text";
import type { Intent } from "./intent";
import { Notes } from "./Story";

function Tally({ version: { votes }, needed }: { version: Version; needed: number }) {
  const names = votes.map(({ approver, provenBy }) => provenName(approver, provenBy)).join(", ");
  return <Text text={`${votes.length} of ${needed} approvals${names && `: ${names}`}`} />;
}

/** Who has approved what, where several must. Approvals of different versions don't add up. */
export function Versions({ intent, needed }: { intent: Intent; needed: number }) {
  const { versions, chosen, choose, reading } = intent;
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
              <label>
                <input
                  type="radio"
                  name="version"
                  checked={!reading && version === chosen}
                  disabled={reading !== undefined}
                  onChange={() => choose(version.args)}
                />
                <span>
                  <strong>
                    <Text text={name} />
                  </strong>{" "}
                  has {tally}
                </span>
              </label>
            ) : (
              <p>It has {tally}</p>
            )}
            <Notes votes={version.votes} />
          </div>
        );
      })}
    </fieldset>
  );
}
