import { testRunner } from "./scenarios.js";

testRunner("go test");
