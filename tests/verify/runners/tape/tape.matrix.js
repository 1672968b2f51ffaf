import { testRunnerBriefly } from "../../scenarios.js";
import project from "./project.js";

testRunnerBriefly(project);
