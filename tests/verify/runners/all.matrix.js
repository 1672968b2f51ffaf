import { PROJECTS } from "../projects.js";
import { testRunnerInFull } from "../scenarios.js";
import unittest from "./unittest/project.js";

for (const project of [...Object.values(PROJECTS), unittest]) testRunnerInFull(project);
