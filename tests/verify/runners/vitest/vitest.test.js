import { testRunner } from "./scenarios.js";

testRunner("Vitest");
