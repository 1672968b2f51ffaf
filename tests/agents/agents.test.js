import { testAgent } from "./scenario.js";

testAgent("claude");
