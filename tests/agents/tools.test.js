import { testFailsClosed, testOwnPermissions, testThroughServer, testTools } from "./tool-scenario.js";

testTools("claude", { cwd: "src" });
testTools("codex", { cwd: "src" });
testTools("gemini");
testTools("copilot", { cwd: "src", hooked: ["copilot", "claude"] });
testOwnPermissions("claude");
testFailsClosed("claude");
testThroughServer("claude");
