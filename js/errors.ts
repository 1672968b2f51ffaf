/** An error with a stable `code`. */
export type CodedError = Error & { readonly code: string };

export function codedError(code: string, message: string, options?: ErrorOptions): CodedError {
  return Object.assign(new Error(message, options), { code });
}

const MAX_SHOWN_CHARS = 60;

/** Names a value for a message, without running any of its code. */
export function describe(value: unknown): string {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.length > MAX_SHOWN_CHARS ? `${value.slice(0, MAX_SHOWN_CHARS)}…` : value);
    case "object":
      try {
        return value === null ? "null" : Array.isArray(value) ? "an array" : "an object";
      } catch {
        return "a revoked proxy";
      }
    case "function":
    case "symbol":
    case "bigint":
      return `a ${typeof value}`;
    default:
      return String(value);
  }
}

/** The message of whatever a host threw. */
export function messageOf(thrown: unknown): string {
  try {
    const message: unknown = typeof thrown === "string" ? thrown : (thrown as Error).message;
    if (typeof message === "string") return message;
  } catch {
    // It has no readable message, so say what it is.
  }
  return describe(thrown);
}

export function argumentError(message: string, Kind = TypeError, options?: ErrorOptions): CodedError {
  return Object.assign(new Kind(message, options), { code: "invalid_argument" });
}

export function wrongArgument(name: string, expected: string, value: unknown, Kind = TypeError): CodedError {
  return argumentError(`${name} must be ${expected}, not ${describe(value)}`, Kind);
}
