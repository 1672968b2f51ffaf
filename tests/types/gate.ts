import type { Api, Model, StreamFunction } from "@earendil-works/pi-ai";
import * as root from "gatewright";
import {
  designGate,
  type GateCheck,
  type GatedFusionOptions,
  type GateRun,
  gateListing,
  parseGateDesign,
  type RunGateOptions,
  runGate,
  runGatedFusion,
  verbatimFailures,
} from "gatewright/node";

interface Declared {
  parseGateDesign(raw: string): GateCheck[];
  designGate: (streamFn: StreamFunction, validatorModel: Model<Api>, task: string) => Promise<GateCheck[]>;
  runGate: (checks: GateCheck[], purpose: GateRun["purpose"], options: RunGateOptions) => Promise<GateRun>;
  verbatimFailures(run: GateRun): string;
  gateListing(checks: GateCheck[]): string;
  runGatedFusion: (options: GatedFusionOptions) => Promise<{ runs: GateRun[]; finalWork: string }>;
}

export const declared: Declared = {
  parseGateDesign,
  designGate,
  runGate,
  verbatimFailures,
  gateListing,
  runGatedFusion,
};

export const options: GatedFusionOptions = {
  checks: [{ name: "a", command: "b" }],
  cwd: ".",
  initialWork: "",
  applyWork: (text): void => console.log(text.length),
  repairWork: async (failures) => failures,
  repairGate: async (run) => run.results.map((result) => result.check),
  approveGate: (checks) => checks.length > 0,
};

// @ts-expect-error: the root has no default executor
root.runGate([], "baseline", { cwd: "." });
