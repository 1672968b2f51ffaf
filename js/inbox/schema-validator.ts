// Built apart, so that the inbox and the server share one copy. It uses no `eval`, which the page's policy forbids.

export { Validator } from "@cfworker/json-schema";
