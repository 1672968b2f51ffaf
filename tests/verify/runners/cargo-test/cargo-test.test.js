import { testRunner } from "./scenarios.js";

testRunner("cargo test");
