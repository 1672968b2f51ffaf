// The page that `--html` names.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { argumentError, messageOf } from "../../errors.js";
import { outlineOf } from "../../verify/outline.js";
import type { VerifyHost, VerifyResult } from "../../verify/types.js";
import { complain } from "../terminal.js";
import { readShownFiles } from "./changed-files.js";

export class ProofPage {
  private constructor(
    readonly file: string,
    readonly pages: typeof import("./proof-page.js"),
  ) {}

  /** It replaces an earlier run's page at once, so that no crash leaves that verdict standing for this change. */
  static async open(file: string): Promise<ProofPage> {
    const pages = await import("./proof-page.js");
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, pages.pageWithoutVerdict("The verification has not finished."));
    } catch (cause) {
      throw argumentError(`the page that --html names can't be written: ${messageOf(cause)}`, TypeError, { cause });
    }
    return new ProofPage(file, pages);
  }

  /** A page that can't be written is named, and changes no verdict. */
  async #write(render: () => Promise<string>): Promise<void> {
    try {
      writeFileSync(this.file, await render());
    } catch (error) {
      complain(`the page ${this.file} could not be written: ${messageOf(error)}`);
    }
  }

  showProof({ proof, verification }: VerifyResult, host: VerifyHost): Promise<void> {
    return this.#write(async () => {
      const { label } = await outlineOf(proof);
      return this.pages.pageOfProof(label, verification.summary ?? "", proof, await readShownFiles(host, proof));
    });
  }

  showFailure(error: unknown): Promise<void> {
    return this.#write(async () => this.pages.pageWithoutVerdict(messageOf(error)));
  }
}
