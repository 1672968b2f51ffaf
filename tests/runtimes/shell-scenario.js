// What the runtimes that have a shell run through "gatewright/node", in an empty folder.

export async function runShellScenario({ runGate, runGatedFusion, createShellExec }, cwd) {
  const run = async (command, options) => {
    const { results } = await runGate([{ name: "check", command }], "evaluation", { cwd, ...options });
    const { check, ...result } = results[0];
    return result;
  };
  const { runs } = await runGatedFusion({
    checks: [{ name: "notes", command: "grep ready notes.txt" }],
    cwd,
    initialWork: "draft",
    applyWork: (work) => run(`echo ${work} >notes.txt`),
    repairWork: () => "ready",
  });
  return {
    loop: runs.map(({ results }) => results[0].exitCode),
    streams: await run("echo 1; echo 2 >&2; cat; echo naïve; exit 3"),
    secrets: await run("echo $CI,$DEMO_TOKEN,$GIVEN", { exec: createShellExec({ env: { GIVEN: "given" } }) }),
    background: await run("sleep 600 & echo up"),
    killed: await run("kill -9 $$"),
    timedOut: await run("sleep 600", { timeoutMs: 50 }),
    missingFolder: await run("true", { cwd: `${cwd}/missing` }).catch(({ cause }) => cause.code),
  };
}
