// `verify` in the checkout of a run.

import type { RedCheck } from "../../generated/types.js";
import { type Checkout, withCheckout } from "../../node/verify/host.js";
import type { Settings } from "../../verify/options.js";
import { outlineOf } from "../../verify/outline.js";
import type { VerifyResult } from "../../verify/types.js";
import { verifyThrough } from "../../verify/verify.js";
import { showRun } from "../verify/display.js";

export class Verifier {
  constructor(
    readonly checkout: Checkout,
    readonly settings: Settings,
  ) {}

  async #verify(checkout: Checkout, settings: Settings): Promise<VerifyResult> {
    return (await withCheckout(checkout, (host) => verifyThrough(host, { ...settings, onEvent: showRun }))).result;
  }

  /** What is red before any work. This throws if the tests can't be found, and leaves the base's run in the cache. */
  async baseline(signal: AbortSignal): Promise<RedCheck[]> {
    const { proof } = await this.#verify(
      { ...this.checkout, holdout: undefined },
      { ...this.settings, require: [], refactor: false, signal },
    );
    return (await outlineOf(proof)).failures;
  }

  judge(signal: AbortSignal): Promise<VerifyResult> {
    return this.#verify(this.checkout, { ...this.settings, signal });
  }
}
