import { testRunner } from "./scenarios.js";

testRunner("pytest");
