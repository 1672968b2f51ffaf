// The Agent SDK itself, with its own Claude Code, in a project and a home folder of their own.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { tempFolder } from "../../support/index.js";
import { serveModel } from "../../support/model.js";
import { writeFiles } from "../../support/tools.js";

/** A call of Bash that notes a payment. */
export const pay = (to, id) => ({ id, input: { command: `echo ${to} >> paid.txt` } });

export async function startClaude(t, script, files = {}) {
  const { url, heard } = await serveModel(t, script);
  const cwd = writeFiles(tempFolder(), files);
  const env = {
    ...{ PATH: process.env.PATH, HOME: tempFolder(), ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "placeholder" },
    ...{ CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", DISABLE_TELEMETRY: "1", DISABLE_AUTOUPDATER: "1" },
    ...{ HTTPS_PROXY: "http://127.0.0.1:9", HTTP_PROXY: "http://127.0.0.1:9", NO_PROXY: "127.0.0.1" },
  };
  let resume;
  return {
    heard,
    paid: () =>
      existsSync(join(cwd, "paid.txt")) ? readFileSync(join(cwd, "paid.txt"), "utf8").trim().split("\n") : [],
    /** One query, which goes on with the last one's conversation. It gives the result message. */
    async send(prompt, options) {
      const all = { cwd, env, resume, permissionMode: "default", settingSources: ["project"], ...options };
      const messages = await Array.fromAsync(query({ prompt, options: all }));
      resume = messages.at(-1).session_id;
      return messages.findLast(({ type }) => type === "result");
    },
  };
}
