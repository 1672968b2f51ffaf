import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { asSchema } from "ai";
import Ajv2020 from "ajv/dist/2020.js";
import { createScreens, gateOutcomeSchema, gateRunSchema, missionResultSchema } from "gatewright";

const SCHEMAS = { "gate-outcome": gateOutcomeSchema, "gate-run": gateRunSchema, "mission-result": missionResultSchema };
const validatorOf = (schema) =>
  new Ajv2020().compile(schema["~standard"].jsonSchema.output({ target: "draft-2020-12" }));

for (const [name, schema] of Object.entries(SCHEMAS)) {
  test(`${name} gives its published JSON Schema, in a form that the AI SDK finds`, async () => {
    const published = createRequire(import.meta.url)(`gatewright/schemas/${name}.json`);
    assert.deepEqual(schema["~standard"].jsonSchema.input({ target: "draft-07" }), published);
    assert.deepEqual((await asSchema(schema).jsonSchema).required, published.required);
    assert.equal(validatorOf(schema)({}), false);
    assert.throws(() => schema["~standard"].jsonSchema.input({ target: "openapi-3.0" }), { code: "invalid_argument" });
  });
}

test("a deployment's own words replace the default ones", () => {
  const vocabulary = { askOrigins: ["ours"], askClasses: ["mine"], releasableAskClasses: ["mine"] };
  const own = createScreens({ vocabulary });
  const settlement = { kind: "human_allowed", who: { party: "person" }, when: 1 };
  const released = { mode: "bypassPermissions", askClass: "mine", classes: ["mine"] };
  for (const [outcome, isClean] of [
    [{ disposition: { kind: "allowed" }, settlement, origin: "ours" }, true],
    [{ disposition: { kind: "allowed" }, settlement, origin: "policy" }, false],
    [{ disposition: { kind: "allowed", released } }, true],
  ]) {
    assert.deepEqual(
      [own.screenGateOutcome(outcome).length === 0, validatorOf(own.gateOutcomeSchema)(outcome)],
      [isClean, isClean],
    );
  }
});
