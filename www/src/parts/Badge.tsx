import type { Verdict } from "../model";
import { Icon } from "./Icon";

/** A verdict as a shape, a word and a colour, so that colour is never the only signal. */
export function Badge({ tone, label }: Verdict) {
  return (
    <span class={`badge ${tone}`}>
      <Icon name={tone} />
      {label}
    </span>
  );
}

export function Codes({ codes }: { codes: string[] }) {
  return codes.map((code) => (
    <span key={code} class="code">
      {code}
    </span>
  ));
}
