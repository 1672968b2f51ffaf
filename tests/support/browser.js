import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { chromium, firefox } from "playwright-core";
import { PATIENCE_MS, tempFolder } from "./index.js";

/** The same names as in scripts/toolchain.sh. On macOS a browser is not on PATH. */
const NAMES = {
  CHROMIUM: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ],
  FIREFOX: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
};

const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

export function findBrowser(variable = "CHROMIUM") {
  const folders = process.env.PATH.split(delimiter);
  const found = NAMES[variable].flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  const path = process.env[variable] || found;
  if (!path) throw new Error(`install ${NAMES[variable][0]}, and put it on PATH or set ${variable} to its path`);
  return path;
}

/** An ordinary Firefox, over WebDriver BiDi. It takes every host name for 127.0.0.1. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findBrowser("FIREFOX"),
    env: { ...process.env, HOME: tempFolder(), MOZ_CRASHREPORTER_DISABLE: "1" },
    firefoxUserPrefs: {
      "network.dns.forceResolve": "127.0.0.1",
      "datareporting.policy.dataSubmissionEnabled": false,
      "security.fileuri.strict_origin_policy": true,
      "dom.events.testing.asyncClipboard": true,
    },
  });
}

const UNWANTED_FEATURES = [
  // Each new window would spend a second on the pages of an address bar that nobody sees.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own. These are the ones of that list which reach out, or upset its driving.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

/** Headless Chromium, as a Playwright browser. It resolves no host name, so it reaches only 127.0.0.1. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${UNWANTED_FEATURES}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** Serves a folder, with these headers, until the test ends. Gives the URL of its root. */
export async function serveFolder(t, folder, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    try {
      const body = await readFile(join(folder, path));
      const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      // Chromium asks for an icon unbidden, and would log a 404 as an error.
      response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Opens a page until the test ends. `errors` collects what it throws or logs as an error, CSP violations included. */
export async function openPage(t, browser, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}
