import { testAgent, testConfined, testItsUserIsTold, testWithoutGatewright } from "./scenario.js";

testAgent("codex", "src");
testAgent("gemini");
testAgent("copilot", "src");
testItsUserIsTold("copilot", "claude");
for (const name of ["gemini", "copilot"]) testWithoutGatewright(name);
for (const name of ["claude", "codex"]) testConfined(name);
