#!/usr/bin/env node
"use strict";
// js/cli/hook-bin.ts
const { XDG_STATE_HOME, HOME } = process.env;
const state = XDG_STATE_HOME || HOME && `${HOME}/.local/state`;
if (state) require("node:module").enableCompileCache?.(`${state}/gatewright/compiled`);
require("./hook-main.cjs");
