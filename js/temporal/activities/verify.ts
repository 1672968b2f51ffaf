// A verification's steps. The judge starts afresh each time, and is told the runs that have been made.

import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { codedError } from "../../errors.js";
import { gateWasm } from "../../gate/wasm.js";
import { type Checkout, withCheckout } from "../../node/verify/host.js";
import { Driver } from "../../verify/driver.js";
import type { Run, RunResult } from "../../verify/machine.js";
import { readSettings } from "../../verify/options.js";
import { verifyThrough } from "../../verify/verify.js";
import { type Change, MAX_PAYLOAD_CHARS, type Packed } from "../protocol.js";
import { fetchRevisions, folderIn, nameFor, projectIn } from "./clones.js";
import { requireWorkspace } from "./loop.js";
import type { WorkerSettings, Works } from "./options.js";

/** A run's `key` says what was asked, so that a judge of another release never takes it for the answer to something else. */
type Asked = { key: string; run: Run };
type Answered = Omit<RunResult, "report"> & { key: string; report: string };

async function pack(value: Asked | Answered): Promise<Packed> {
  const packed = (await promisify(gzip)(JSON.stringify(value))).toString("base64");
  if (packed.length <= MAX_PAYLOAD_CHARS) return packed;
  throw codedError(
    "too_large",
    "a test report is too large for Temporal to carry: verify this repository on one worker, as a gate loop does",
  );
}

async function unpack<T>(packed: Packed): Promise<T> {
  return JSON.parse(String(await promisify(gunzip)(Buffer.from(packed, "base64"))));
}

/** Stops the judge at the runs that have yet to be made. */
class Unanswered {
  constructor(readonly asked: Asked[]) {}
}

function answering(ran: Answered[]): (runs: Run[]) => RunResult[] {
  const [answers, counts] = [new Map(ran.map((it) => [it.key, it])), new Map<string, number>()];
  return (runs) => {
    const asked = runs.map((run) => {
      const name = nameFor(run);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return { key: `${name} ${counts.get(name)}`, run };
    });
    const missing = asked.filter(({ key }) => !answers.has(key));
    if (missing.length > 0) throw new Unanswered(missing);
    return asked.map(({ key }) => {
      const { key: _, report, ...result } = answers.get(key) as Answered;
      return { ...result, report: Buffer.from(report, "latin1") };
    });
  };
}

export function verifyActivities(worker: WorkerSettings) {
  function testsEnvironment(): Checkout["env"] {
    const secrets = gateWasm.call("withheldVariables", Object.entries(process.env) as [string, string][]);
    return { ...Object.fromEntries(secrets.map((name) => [name, undefined])), ...worker.env };
  }

  async function checkoutOf(
    { repository, base, head, folder = "." }: Change,
    signal: AbortSignal,
  ): Promise<Checkout & Pick<Change, "base" | "head">> {
    const { root, commits } = await fetchRevisions(worker.folder, repository, [base, head], signal);
    const cwd = folderIn(projectIn(root, folder));
    return { cwd, base: commits[0] ?? base, head: commits[1] ?? head, cache: false, env: testsEnvironment() };
  }

  return {
    async gatewrightVerifyWorkspace({ cwd, base, settings }, signal) {
      const checkout = { cwd: requireWorkspace(cwd), base, env: testsEnvironment() };
      return (await withCheckout(checkout, (host) => verifyThrough(host, readSettings({ ...settings, signal }))))
        .result;
    },

    async gatewrightPlanProof({ change, settings, ran }, signal) {
      const checkout = await checkoutOf(change, signal);
      const elsewhere = answering(await Promise.all(ran.map(unpack<Answered>)));
      try {
        const { result } = await withCheckout(checkout, (host) =>
          verifyThrough(host, readSettings({ ...settings, signal }), elsewhere),
        );
        return { result };
      } catch (thrown) {
        if (!(thrown instanceof Unanswered)) throw thrown;
        // A branch may move while its change is judged.
        return {
          change: { ...change, base: checkout.base, head: checkout.head },
          runs: await Promise.all(thrown.asked.map(pack)),
        };
      }
    },

    async gatewrightRunTree({ change, run: packed }, signal) {
      const { key, run } = await unpack<Asked>(packed);
      // A run that 0.1.0 planned has neither list.
      const runs = [{ ...run, tree: { ...{ withheld: [], shared: [] }, ...run.tree, job: 0 } }];
      const event = await withCheckout(await checkoutOf(change, signal), (host) =>
        new Driver(host, { signal }).perform({ type: "run", runs }),
      );
      const [{ report, ...result }] = (event as { ran: [RunResult] }).ran;
      return pack({ ...result, key, report: Buffer.from(report).toString("latin1") });
    },
  } satisfies Partial<Works>;
}
