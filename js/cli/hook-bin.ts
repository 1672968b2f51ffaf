#!/usr/bin/env node
// `gatewright-hook`. It is built as pkg/hook.cjs, and only turns on V8's cache of compiled code for the rest.

const { XDG_STATE_HOME, HOME } = process.env;
const state = XDG_STATE_HOME || (HOME && `${HOME}/.local/state`);
// Node's own choice is the temporary folder, where a confined agent could leave code for the hook to run.
if (state) require("node:module").enableCompileCache?.(`${state}/gatewright/compiled`);
require("./hook-main.cjs");
