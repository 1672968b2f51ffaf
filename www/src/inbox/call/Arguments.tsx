// What a call would do, or did.

import type { CallStory, PendingAsk } from "gatewright";
import { ONLY_MASKED } from "../../../../js/inbox/masked-edit";
import { schemaOf } from "../../../../js/inbox/schema";
import { Changes } from "../arguments/Changes";
import { Editor } from "../arguments/Editor";
import type { Edit } from "../arguments/edit";
import { Value } from "../arguments/Value";
import type { Intent } from "./intent";
import { Part } from "./Story";

function Shown({ tool, args, edit }: { tool: string; args: unknown; edit: unknown }) {
  const whole = edit ?? args;
  return (
    <>
      {edit !== undefined && args !== undefined && (
        <Part title="What the edit changes">
          <Changes before={args} after={edit} whenSame={ONLY_MASKED} />
        </Part>
      )}
      <Part title={edit === undefined ? "Arguments" : "Arguments, as edited"}>
        {whole === undefined ? (
          <p class="muted">Only their digest was kept.</p>
        ) : (
          <div class="value">
            <Value value={whole} tool={tool} />
          </div>
        )}
      </Part>
    </>
  );
}

export function Arguments({ story, intent }: { story: CallStory; intent: Intent | undefined }) {
  const { tool, ask, record } = story;
  // Until the person chooses, they see the edit that is new to them.
  const version = intent && (intent.chosen ?? intent.versions.at(-1));
  const edit = version?.isEdit ? version.args : record?.approvedArgs;
  return <Shown tool={tool} args={(ask ?? record)?.args} edit={edit} />;
}

interface Props {
  ask: PendingAsk;
  edit: Edit;
  intent: Intent;
  onChange: (edit: Edit) => void;
}

export function Editing({ ask, edit, intent: { reading }, onChange }: Props) {
  if (!reading) return null;
  return (
    <>
      <Part title="Arguments to run instead">
        <Editor edit={edit} reading={reading} onChange={onChange} />
        {schemaOf(ask) === undefined && (
          <p class="muted">This call came with no schema, so the page can't check an edit.</p>
        )}
      </Part>
      {reading.fault === undefined && (
        <Part title="What your edit changes">
          <Changes before={ask.args} after={reading.args} />
        </Part>
      )}
    </>
  );
}
