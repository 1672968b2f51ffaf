import { testRunner } from "./scenarios.js";

testRunner("Jest");
