import { createRulesPolicy } from "gatewright";

export const PLACE = { root: "/work/app", cwd: "/work/app", home: "/home/ann" };

/** What some rules say of a call. A text is a shell line. */
export function judge(rules, more = {}, place = PLACE) {
  const policy = createRulesPolicy({ rules, ...more }, { place });
  return (args, tool = typeof args === "string" ? "Bash" : "tool") =>
    policy({ tool, args: typeof args === "string" ? { command: args } : args });
}

/** The calls that don't get the verdict that they are listed under. */
export function misjudged(ruleOn, callsByVerdict) {
  return Object.entries(callsByVerdict).flatMap(([wanted, calls]) =>
    calls
      .map((call) => ({ call, wanted, got: ruleOn(call).verdict }))
      .filter(({ got }) => got !== wanted)
      .map(({ call, got }) => `${got}, not ${wanted}: ${JSON.stringify(call).slice(0, 200)}`),
  );
}
