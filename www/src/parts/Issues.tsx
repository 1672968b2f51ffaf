import type { Issue } from "gatewright";
import { RULES } from "../rules";
import { visible } from "../text";
import { Codes } from "./Badge";

/** Each broken rule once, with the members that break it. */
export function Issues({ issues }: { issues: Issue[] }) {
  if (issues.length === 0) return null;
  return (
    <ul class="issues" aria-label="Broken rules">
      {[...new Set(issues.map(({ code }) => code))].map((code) => (
        <li key={code}>
          <strong>
            <Codes codes={[code]} /> {RULES[code][0]}
          </strong>
          {issues
            .filter((issue) => issue.code === code)
            .map(({ message }) => (
              <p key={message} class="mono">
                {visible(message)}
              </p>
            ))}
          <p class="muted">{RULES[code][1]}</p>
        </li>
      ))}
    </ul>
  );
}
