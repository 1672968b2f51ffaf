// Which of a target's accounts this proxy's credentials are. `src/approval/logins.rs` decides.

import { scrypt } from "node:crypto";
import { hostname } from "node:os";
import { promisify } from "node:util";
import { changeRow } from "../../approval/desk/rows.js";
import { digestArgs } from "../../approval/gate/call.js";
import type { ApprovalStore } from "../../approval/store/store.js";
import { gateWasm } from "../../gate/wasm.js";
import { randomHex } from "../../random.js";
import type { Target } from "./target.js";

interface Proxy {
  host: string;
  pid: number;
}

interface Login {
  print: string;
  account?: string;
  seenAt: number;
  /** Those that use it, and any that were killed since the row was last written. */
  proxies: Proxy[];
}

const VERSION = 1;
const PRINT_BYTES = 8;

const isSelf = ({ host, pid }: Proxy): boolean => host === hostname() && pid === process.pid;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export class Account {
  readonly #store: ApprovalStore;
  readonly #target: Target;
  readonly #askLifeMs: number;
  #name: Promise<string> | undefined;

  constructor(store: ApprovalStore, target: Target, askLifeMs: number) {
    [this.#store, this.#target, this.#askLifeMs] = [store, target, askLifeMs];
  }

  /** Proxies with the same name share their asks. */
  name(): Promise<string> {
    this.#name ??= this.#join().catch((error: unknown) => {
      this.#name = undefined;
      throw error;
    });
    return this.#name;
  }

  /** A login without the proxies that have ended, this one among them. One on another machine is believed for a while. */
  #withoutEnded(login: Login): Login {
    const isRecent = Date.now() - login.seenAt < this.#askLifeMs;
    const proxies = login.proxies.filter((it) => !isSelf(it) && (it.host === hostname() ? isAlive(it.pid) : isRecent));
    return { ...login, proxies, seenAt: proxies.length < login.proxies.length ? Date.now() : login.seenAt };
  }

  #change(change: (logins: Login[]) => Login[]): Promise<void> {
    const id = digestArgs({ logins: this.#target.identity }) as string;
    return changeRow<{ logins: Login[] }>(this.#store, id, VERSION, (row) => {
      const logins = change((row?.logins ?? []).map((login) => this.#withoutEnded(login)));
      return { run: "", kind: "logins", body: { logins } };
    });
  }

  async #join(): Promise<string> {
    const { credentials, identity } = this.#target;
    // Slow and salted, so that the store is no help in guessing a password.
    const key = await promisify(scrypt)(JSON.stringify(credentials), identity, PRINT_BYTES);
    const print = (key as Buffer).toString("hex");
    let name = "";
    await this.#change((logins) => {
      const known = logins.map((login) => ({ ...login, isInUse: login.proxies.length > 0 }));
      const newcomer = { known, print, fresh: randomHex(16), now: Date.now(), askLifeMs: this.#askLifeMs };
      const admitted: Login[] = JSON.parse(gateWasm.call("admitLogin", JSON.stringify(newcomer)));
      name = admitted[0]?.account as string;
      return admitted.map((login) => {
        const others = logins.find((it) => it.print === login.print)?.proxies ?? [];
        const proxies = login.print === print ? [...others, { host: hostname(), pid: process.pid }] : others;
        return { print: login.print, account: login.account, seenAt: login.seenAt, proxies };
      });
    });
    return name;
  }

  /** Says that this proxy has ended. */
  async leave(): Promise<void> {
    if (await this.#name) await this.#change((logins) => logins);
  }
}
