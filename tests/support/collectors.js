// A log's lines as each collector keeps them.

const TIME = "2026-01-05T09:00:00.123456789Z";
const json = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const partsOf = (text, length) => text.match(new RegExp(`.{1,${length}}`, "gsu")) ?? [""];
const eventOf = (message, at) => ({
  logStreamName: "agent",
  timestamp: at,
  message,
  ingestionTime: at,
  eventId: `${at}`,
});

export function docker(lines, length = 16_384, stream = "stdout") {
  return json(lines.flatMap((line) => partsOf(`${line}\n`, length).map((log) => ({ log, stream, time: TIME }))));
}

export function cri(lines, length = 16_384, stream = "stdout") {
  const tagged = (part, at, all) => `${TIME} ${stream} ${at === all.length - 1 ? "F" : "P"} ${part}\n`;
  return lines.flatMap((line) => partsOf(line, length).map(tagged)).join("");
}

/** As `journalctl -o json` prints them. A line over `length` comes in parts, and `encode` gives each its form. */
export function journal(lines, length = 49_152, encode = (text) => text) {
  const entryOf = (text, at, all) => ({
    __CURSOR: "s=7f;i=1a",
    __REALTIME_TIMESTAMP: "1767603600123456",
    _SYSTEMD_UNIT: "agent.service",
    ...(at < all.length - 1 && { _LINE_BREAK: "line-max" }),
    MESSAGE: encode(text),
  });
  return json(lines.flatMap((line) => partsOf(line, length).map(entryOf)));
}

const prefixed = (prefix) => (lines) => lines.map((line) => `${prefix}${line}\n`).join("");

/** Each keeps a line of the log on the same line. */
export const LINE_FOR_LINE = {
  Docker: docker,
  "Fluent Bit, which drops the newline": (lines) => json(lines.map((log) => ({ stream: "stdout", log, time: TIME }))),
  Kubernetes: cri,
  "Kubernetes, saved with CRLF": (lines) => cri(lines).replaceAll("\n", "\r\n"),
  CloudWatch: (lines) => json(lines.map(eventOf)),
  "CloudWatch, with only a time": (lines) => json(lines.map((message, timestamp) => ({ timestamp, message }))),
  Lambda: (lines) => json(lines.map((line, at) => eventOf(`${TIME}\t8f5e-41\tINFO\t${line}\n`, at))),
  "Docker inside CloudWatch": (lines) => json(lines.map((line, at) => eventOf(docker([line]), at))),
  journald: journal,
  "journald, with a message as bytes": (lines) => journal(lines, 49_152, (text) => [...Buffer.from(text)]),
  "a time and a level": prefixed(`${TIME} INFO `),
  "Python's logging": prefixed("2026-01-05 09:00:00,123 - agent - WARNING - "),
  brackets: prefixed("[2026-01-05 09:00:00] [info] "),
  syslog: prefixed("Jan  5 09:00:00 box agent[41]: "),
  "docker compose": prefixed("agent-1  | "),
  colours: prefixed("\u001b[36magent-1  | \u001b[0m"),
  "NULs before each": prefixed("\0\0\0"),
  "a hole at the start": (lines) => "\0".repeat(600_000) + lines.join("\n"),
};

export const OTHER_LAYOUTS = {
  "Docker, in parts": (lines) => docker(lines, 50),
  "Kubernetes, in parts": (lines) => cri(lines, 50),
  "journald, in parts": (lines) => journal(lines, 50),
  "filter-log-events": (lines) => JSON.stringify({ events: lines.map(eventOf), searchedLogStreams: [] }, null, 4),
  "a CloudWatch subscription": (lines) =>
    json([{ logEvents: lines.map((message, timestamp) => ({ id: "1", timestamp, message })) }]),
};
