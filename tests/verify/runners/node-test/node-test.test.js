import { testRunner } from "./scenarios.js";

testRunner("node:test");
