import { testRunner } from "../../scenarios.js";
import project from "./project.js";

testRunner(project);
