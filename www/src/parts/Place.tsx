// What stands in for a view while the entry that its address names is looked for, or when it isn't there.

import type { ComponentChildren } from "preact";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { entryAt, fingerprintIn, isLocated, lineOf, locate } from "../state/place";
import { linkTo, route } from "../state/route";
import { formatCount, visible } from "../text";
import { Unanswered } from "./Notice";

/** Holds its children back until the entry has been looked for, so that no other is shown in its place. */
export function Located({ log, children }: { log: OpenLog; children: ComponentChildren }) {
  const { params } = route.value;
  const isKnown = isLocated(log, params);
  const search = useAnswer(isKnown || params, () => locate(log, params));
  return isKnown ? children : <Unanswered answer={search} />;
}

/** Says why the view lacks the entry that the address names. */
export function NotListed({ log }: { log: OpenLog }) {
  const { params } = route.value;
  const id = entryAt(log, params) ?? -1;
  if (id >= 0) {
    return (
      <p class="card empty">
        The record that this link names is on line {formatCount(log.lines[id] ?? 0)}, but is not in this list.{" "}
        <a href={linkTo("records", lineOf(log, id))}>Show it</a>
      </p>
    );
  }
  return (
    <p class="card empty">
      {fingerprintIn(params) === undefined
        ? `Nothing in this list is on line ${visible(params.line ?? "")}.`
        : "The log has changed since this link was made, and the record that it names can't be found."}{" "}
      Choose another.
    </p>
  );
}
