import { testFailsClosed, testOutlastsNoLimit, testOwnPermissions, testTools } from "./tool-scenario.js";

testTools("copilot", { hooked: ["claude"] });
testOwnPermissions("copilot", "--allow-all");
testFailsClosed("copilot", "claude");
for (const name of ["codex", "gemini", "copilot"]) testFailsClosed(name);
for (const name of ["claude", "codex", "gemini", "copilot"]) testOutlastsNoLimit(name);
