// Near misses of an option's key. Ignoring one would quietly turn a safeguard off, but programs may pass keys of their
// own, so only what reads as a try at the real key counts.

/** What people write for a key, beyond slips of the hand. Each is matched against lower-case letters alone. */
const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  args: /^(arguments|(approved|changed|edit|edited|modified|new|override|revised|updated)(args|arguments|input))$/,
  approvals: /^((min|minimum|required|num)(approvals|approvers)|approvalcount|quorum)$/,
  expectExit: /^((expect|expects|expected)(exit)?(code|status)?|exit(code|status))$/,
  expiresAt: /^(expires|expiry|expires(in|at)(ms)?)$/,
  expiresInMs: /^expires(in|at)$/,
  protect: /^protect(ed|ion)?(paths?|files?)?$/,
  protectIgnore: /^protect(ed)?ignored?$/,
  requiresRealApproval: /^(requires?|required|needs?)?(real|human)approval(required)?$/,
  signal: /^abortsignal$/,
  spend: /^(spending|spends)$/,
  timeoutMs: /^timeout(s|secs?|seconds|millis)?$/,
  validForMs: /^valid(for(s|secs?|seconds)?|ms|until)$/,
};

/** Words in their own right that happen to be one letter from a key. */
const ORDINARY_WORDS =
  /^(approved|cause|check|police|presume|project|restore|score|send|speed|spell|stage|stone|story|verifier)$/;

const MAX_KEY_LENGTH = 40;

function letters(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

/** Whether so many slips (a letter added, dropped, swapped with the next or, if allowed, replaced) lead from one to the other. */
function isWithinSlips(left: string, right: string, slips: number, mayReplace: boolean): boolean {
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  const [a, b] = [left.slice(same), right.slice(same)];
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  const fits = (fromA: number, fromB: number): boolean =>
    isWithinSlips(a.slice(fromA), b.slice(fromB), slips - 1, mayReplace);
  return fits(1, 0) || fits(0, 1) || (mayReplace && fits(1, 1)) || (a[0] === b[1] && a[1] === b[0] && fits(2, 2));
}

function isNearMiss(given: string, real: string): boolean {
  const [typed, meant] = [letters(given), letters(real)];
  if (typed === meant || OTHER_NAMES[real]?.test(typed)) return true;
  if (meant.length < 4 || ORDINARY_WORDS.test(typed)) return false;
  // Short words have too many neighbours: note, node, vote.
  return typed === `${meant}ed` || isWithinSlips(typed, meant, meant.length < 12 ? 1 : 2, meant.length > 4);
}

/** The first key of an object that is a near miss of a real key that it lacks, and that real key. */
export function findNearMiss(holder: object, keys: readonly string[]): [given: string, real: string] | undefined {
  const members = holder as Record<string, unknown>;
  for (const given of Object.keys(holder)) {
    if (given.length > MAX_KEY_LENGTH || keys.includes(given)) continue;
    const real = keys.find((key) => isNearMiss(given, key) && members[key] === undefined);
    if (real !== undefined && members[given] !== undefined) return [given, real];
  }
  return undefined;
}
