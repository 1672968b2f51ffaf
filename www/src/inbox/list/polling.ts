// Reading a list again and again.

import { useEffect, useState } from "preact/hooks";
import type { Summary } from "../../../../js/inbox/wire";
import { messageOf } from "../../text";
import { list, outage, POLL_MS, pause, signInWays } from "../server";

/** Reading a list takes at most one part in this many of the handler's time. */
export const REST = 10;
const TYPING_MS = 200;

type Query = { words?: string; status?: string };

export interface Pages {
  calls: Summary[];
  hasMore: boolean;
}

export async function readPages(kind: "asks" | "calls", query: Query, most = Infinity): Promise<Pages> {
  const calls: Summary[] = [];
  let from: string | undefined;
  for (let count = 0; count === 0 || (from && count < most); count++) {
    const page = await list(kind, { ...query, from });
    calls.push(...page.calls);
    from = page.next;
  }
  return { calls, hasMore: from !== undefined };
}

/** The page says once that the connection is lost, and each list needn't say it again. */
export const faultOf = (error: unknown): string | undefined =>
  outage.value || signInWays.value ? undefined : messageOf(error);

/** What a search finds, kept up to date. `found.search` names the search that it answers, which may be the one before. */
export function useSearch(kind: "asks" | "calls", query: Query | undefined, pages = Infinity) {
  const [found, setFound] = useState<Pages & { search: string }>();
  const [fault, setFault] = useState<string>();
  const search = JSON.stringify(query);
  useEffect(() => {
    let isWanted = true;
    setFault(undefined);
    if (!query) return setFound(undefined);
    (async () => {
      for (await pause(query.words ? TYPING_MS : 0); isWanted; ) {
        const start = performance.now();
        try {
          const read = await readPages(kind, query, pages);
          if (!isWanted) return;
          setFound({ ...read, search });
          setFault(undefined);
          await pause(Math.max(POLL_MS, (performance.now() - start) * REST));
        } catch (error) {
          if (isWanted) setFault(faultOf(error));
          await pause(POLL_MS);
        }
      }
    })();
    return () => {
      isWanted = false;
    };
  }, [search, pages]);
  return { found, fault };
}
