import { testAgent } from "./scenario.js";

testAgent("codex");
testAgent("gemini");
