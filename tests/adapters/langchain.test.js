import * as driver from "./drivers/langchain.js";
import { testScenarios } from "./scenarios.js";

testScenarios("langchain", driver);
