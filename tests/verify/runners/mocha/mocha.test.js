import { testRunner } from "./scenarios.js";

testRunner("Mocha");
