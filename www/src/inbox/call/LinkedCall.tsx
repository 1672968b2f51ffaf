// The one call that a link names, or why there is none.

import { useEffect, useState } from "preact/hooks";
import { faultOf, readPages } from "../list/polling";
import { POLL_MS, pause } from "../server";
import { CallPane } from "./CallPane";

const WHOLE_ID = /^[0-9a-f]{64}$/;
/** The handler's search takes no shorter start for an id. */
const START_OF_ID = /^[0-9a-f]{6,63}$/;

/** Among the open asks and the latest calls. */
async function idsStartingWith(start: string): Promise<string[]> {
  if (!START_OF_ID.test(start)) return [];
  const query = { words: start };
  const lists = await Promise.all([readPages("asks", query), readPages("calls", query, 1)]);
  const ids = lists.flatMap(({ calls }) => calls.map(({ id }) => id));
  return [...new Set(ids)].filter((id) => id.startsWith(start));
}

/** Give it `ask` as its key too. */
export function LinkedCall({ ask }: { ask: string }) {
  const [ids, setIds] = useState(WHOLE_ID.test(ask) ? [ask] : undefined);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    let isWanted = ids === undefined;
    (async () => {
      while (isWanted) {
        try {
          return setIds(await idsStartingWith(ask));
        } catch (error) {
          setFault(faultOf(error));
          await pause(POLL_MS);
        }
      }
    })();
    return () => {
      isWanted = false;
    };
  }, []);

  if (!ids) return <p class="empty waiting">{fault ? `Can't look for this call: ${fault}.` : "Reading…"}</p>;
  const [id, another] = ids;
  if (id && !another) return <CallPane id={id} />;
  return (
    <p class="card empty" role="alert">
      {another ? "This link fits more than one call." : "This link names no open or recent call."} Check that it is
      whole, or look in Waiting or History.
    </p>
  );
}
