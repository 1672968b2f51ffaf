// Who runs a command.

import { userInfo } from "node:os";
import { foldName } from "../../approval/names.js";
import { wrongArgument } from "../../errors.js";

function userName(): string {
  // Under `sudo -u gate`, everyone's own name would be "gate".
  if (process.env.SUDO_USER) return process.env.SUDO_USER;
  try {
    return userInfo().username;
  } catch {
    return `user ${process.getuid?.()}`;
  }
}

/** The value of `--as`, or else the user's name. */
export function readName(name = userName()): string {
  if (foldName(name) !== "") return name;
  throw wrongArgument("--as", "a name", name);
}
