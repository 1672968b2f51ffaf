// From www/src/inbox to the one page that the inbox's handler holds, so that it needs no files where it is mounted.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { buildWithVite } from "./run.js";

export function buildInbox() {
  buildWithVite("vite.inbox.js");
  const [script, sheet, icon] = ["target/inbox/inbox.iife.js", "target/inbox/inbox.css", "www/public/icon.svg"].map(
    (path) => readFileSync(path, "utf8").trim(),
  );
  if (/<\/script|<!--/i.test(script)) throw new Error("the inbox's script can't stand inside a page");
  const exports = {
    HTML: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Inbox · gatewright</title><link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}"><style>${sheet}</style>
<body><noscript>The inbox needs JavaScript.</noscript><div id="app"></div><script>${script}</script>`,
    SCRIPT_HASH: `sha256-${createHash("sha256").update(script).digest("base64")}`,
  };
  const lines = Object.entries(exports).map(([name, value]) => `exports.${name} = ${JSON.stringify(value)};\n`);
  writeFileSync("pkg/cjs/inbox-page.js", lines.join(""));
  // Both formats share the text, since the tarball has no room for a second copy.
  const names = Object.keys(exports).join(", ");
  writeFileSync("pkg/inbox-page.js", `import page from "./cjs/inbox-page.js";\nexport const { ${names} } = page;\n`);
}
