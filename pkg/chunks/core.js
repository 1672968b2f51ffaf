import { DEFAULT_WORDS, ENGINE_WINDOWS, MAX_CHECKS, MAX_LIST_ITEMS, MAX_REPLY_BYTES, MIN_OUTPUT_CHARS, RESULT_DEFAULTS, RUN_PURPOSES, TAG_EMPTYTEXT, TAG_FLAG, TAG_FOREIGN, TAG_LIST, TAG_NULL, TAG_NUMBER, TAG_OBJECT, TAG_TEXT, TAG_UNDEFINED, abortSignal, after, anything, argumentError, arrayLength, callHost, callback, codedError, core, duration, executionCode, exitCode, failureOf, flag, instance, instant, isObject, listOf, members, messageOf, number, onAbort, oneOf, optional, readVocabulary, reading, retireIfLarge, signalName, snapshot, stateCode, text, wholeNumberFrom, withDefault, wordsOf, wrongArgument } from "./audit.js";
// src/js/approval/settle.ts
/** A decider's note, or `undefined` if it is empty. Blank text is still a note. */
function decidersNote(text) {
	return core("decidersNote", optionalText(text, "text"));
}
function optionalText(value, name) {
	return optional(text)(value, name);
}
/** The settlement for a person's or a policy's verdict, dated now. Only a person's keeps its note. */
function settledByDecider(party, verdict, approver, note) {
	return core("settledByDecider", oneOf(["person", "policy"])(party, "party"), oneOf(["allowed", "refused"])(verdict, "verdict") === "allowed", optionalText(approver, "approver"), optionalText(note, "note"), Date.now());
}
function see(value) {
	if (typeof value === "boolean") return { flag: value };
	if (typeof value === "string") return { text: value };
	return value === void 0 ? "absent" : "other";
}
/** Reads an answer that may be anything at all. It never throws. @internal */
function seeAnswer(getAnswer) {
	try {
		const answer = getAnswer();
		if (!isObject(answer)) return { allow: see(answer) };
		const { allow, settledBy, approver, note, unavailable } = answer;
		return {
			allow: see(allow),
			settledBy: see(settledBy),
			approver: see(approver),
			note: see(note),
			unavailable: see(unavailable)
		};
	} catch {
		return { allow: "other" };
	}
}
function readFacts(facts) {
	const { ended } = members(facts, "facts", { ended: oneOf([
		"answered",
		"window",
		"park_sla",
		"nobody",
		"threw",
		"unpresentable",
		"aborted"
	]) });
	switch (ended) {
		case "answered": {
			const { requiresRealApproval } = members(facts, "facts", { requiresRealApproval: withDefault(flag, false) });
			return [{ answered: seeAnswer(() => facts.answer) }, requiresRealApproval];
		}
		case "window": return [members(facts, "facts", { window: oneOf(ENGINE_WINDOWS) }), false];
		case "park_sla": return [{ park_sla: members(facts, "facts", { approver: optionalText }).approver }, false];
		default: return [ended, false];
	}
}
/** Mints the settlement for what a host observed. An answer outside the contract is a refusal, not an error. */
function settle(facts, when = Date.now()) {
	return core("settle", ...readFacts(facts), instant(when, "when"));
}
// src/js/screen/tape.ts
const USUAL_LENGTH = 1024;
/** Enough UTF-16 units for all that a message quotes of a word. */
const QUOTED_UNITS = 100;
let tape = /* @__PURE__ */ new Float64Array(USUAL_LENGTH);
let top = 0;
let handles;
function grow() {
	const larger = new Float64Array(tape.length * 2);
	larger.set(tape);
	tape = larger;
}
function put(head, value) {
	if (top === tape.length) grow();
	tape[top] = head;
	tape[top + 1] = value;
	top += 2;
}
function putText(head, text) {
	handles ??= /* @__PURE__ */ new Map();
	if (!handles.has(text)) handles.set(text, handles.size);
	put(head, handles.get(text) ?? 0);
}
/** Writes a value that isn't what its field holds. `base` is the field's head without a tag. */
function putOther(base, value) {
	put(base + tagOf(value), typeof value === "number" ? value : 0);
}
function tagOf(value) {
	switch (typeof value) {
		case "string": return value === "" ? TAG_EMPTYTEXT : TAG_TEXT;
		case "number": return TAG_NUMBER;
		case "boolean": return TAG_FLAG;
		case "undefined": return TAG_UNDEFINED;
		case "object": return value === null ? TAG_NULL : Array.isArray(value) ? TAG_LIST : TAG_OBJECT;
		default: return TAG_FOREIGN;
	}
}
/** A value's issues, or `undefined` if it is clean. Throws only if the wasm fails. */
function findIssues(reader, value, words) {
	const start = top;
	const outerHandles = handles;
	handles = void 0;
	try {
		reader.read(value, words);
		return judge(reader.record, start);
	} finally {
		top = start;
		handles = outerHandles;
		if (tape.length > USUAL_LENGTH && start === 0) tape = new Float64Array(USUAL_LENGTH);
	}
}
/** As `findIssues`, but a record that can't be screened has an issue too: it must never look clean. */
function findIssuesOrFailure(reader, value, words) {
	try {
		return findIssues(reader, value, words);
	} catch (failure) {
		return [{
			code: "internal",
			path: [],
			message: `the record could not be screened: ${messageOf(failure)}`
		}];
	}
}
function judge(record, start) {
	const used = instance();
	const length = top - start;
	try {
		if (used.tape.length < length) {
			const room = Math.max(length, USUAL_LENGTH);
			const address = used.exports.reserveTape(room / 2);
			used.tape = new Float64Array(used.memory.buffer, address, room);
			retireIfLarge(used);
		}
		const [from, to] = [tape, used.tape];
		for (let index = 0; index < length; index++) to[index] = from[start + index];
		if (used.exports.screenTape(record, length >>> 1)) return void 0;
		return used.exports.tapeIssues(Array.from(handles?.keys() ?? [], (text) => text.slice(0, QUOTED_UNITS)));
	} catch (thrown) {
		throw failureOf(used, thrown);
	}
}
// src/js/generated/readers.ts
const gateOutcomeReader = {
	record: 0,
	read(value, words) {
		try {
			const v0 = value;
			if (isObject(v0)) {
				put(0, 0);
				try {
					const v1 = v0.disposition;
					if (isObject(v1)) {
						put(16, 0);
						try {
							const v2 = v1.kind;
							if (typeof v2 === "string" && v2 !== "") switch (v2) {
								case "allowed":
									put(38, 0);
									break;
								case "denied":
									put(38, 1);
									break;
								default: putText(36, v2);
							}
							else if (v2 !== void 0) putOther(32, v2);
						} catch {
							put(42, 0);
						}
						try {
							const v3 = v1.deniedBy;
							if (typeof v3 === "string" && v3 !== "") switch (v3) {
								case "policy":
									put(54, 0);
									break;
								case "hook":
									put(54, 1);
									break;
								case "org":
									put(54, 2);
									break;
								case "persisted_rule":
									put(54, 3);
									break;
								case "classifier":
									put(54, 4);
									break;
								case "compliance":
									put(54, 5);
									break;
								case "write_protection":
									put(54, 6);
									break;
								case "ask_resolution":
									put(54, 7);
									break;
								case "read_boundary":
									put(54, 8);
									break;
								case "mode":
									put(54, 9);
									break;
								default: putText(52, v3);
							}
							else if (v3 !== void 0) putOther(48, v3);
						} catch {
							put(58, 0);
						}
						try {
							const v4 = v1.cause;
							if (typeof v4 === "string" && v4 !== "") switch (v4) {
								case "unavailable":
									put(70, 0);
									break;
								case "parse_error":
									put(70, 1);
									break;
								default: putText(68, v4);
							}
							else if (v4 !== void 0) putOther(64, v4);
						} catch {
							put(74, 0);
						}
						try {
							const v5 = v1.classifier;
							if (isObject(v5)) {
								put(80, 0);
								try {
									const v6 = v5.modelRequested;
									if (typeof v6 === "string" && v6 !== "") put(100, 0);
									else if (v6 !== void 0) putOther(96, v6);
								} catch {
									put(106, 0);
								}
								try {
									const v7 = v5.modelUsed;
									if (typeof v7 === "string" && v7 !== "") putText(116, v7);
									else if (v7 !== void 0) putOther(112, v7);
								} catch {
									put(122, 0);
								}
								try {
									const v8 = v5.fallback;
									if (isObject(v8)) {
										put(128, 0);
										try {
											const v9 = v8.from;
											if (typeof v9 === "string" && v9 !== "") put(148, 0);
											else if (v9 !== void 0) putOther(144, v9);
										} catch {
											put(154, 0);
										}
										try {
											const v10 = v8.to;
											if (typeof v10 === "string" && v10 !== "") putText(164, v10);
											else if (v10 !== void 0) putOther(160, v10);
										} catch {
											put(170, 0);
										}
										try {
											const v11 = v8.cause;
											if (typeof v11 === "string" && v11 !== "") {
												const code = words[3]?.get(v11);
												if (code === void 0) putText(180, v11);
												else put(182, code);
											} else if (v11 !== void 0) putOther(176, v11);
										} catch {
											put(186, 0);
										}
									} else if (v8 !== void 0) putOther(128, v8);
								} catch {
									put(138, 0);
								}
							} else if (v5 !== void 0) putOther(80, v5);
						} catch {
							put(90, 0);
						}
						try {
							const v12 = v1.released;
							if (isObject(v12)) {
								put(192, 0);
								try {
									const v13 = v12.mode;
									if (typeof v13 === "string" && v13 !== "") switch (v13) {
										case "default":
											put(214, 0);
											break;
										case "acceptEdits":
											put(214, 1);
											break;
										case "bypassPermissions":
											put(214, 2);
											break;
										case "plan":
											put(214, 3);
											break;
										case "dontAsk":
											put(214, 4);
											break;
										case "auto":
											put(214, 5);
											break;
										default: putText(212, v13);
									}
									else if (v13 !== void 0) putOther(208, v13);
								} catch {
									put(218, 0);
								}
								try {
									const v14 = v12.askClass;
									if (typeof v14 === "string" && v14 !== "") {
										const code = words[1]?.get(v14);
										if (code === void 0) putText(228, v14);
										else put(230, code);
									} else if (v14 !== void 0) putOther(224, v14);
								} catch {
									put(234, 0);
								}
								try {
									const v15 = v12.classes;
									if (Array.isArray(v15)) {
										const length = +v15.length;
										if (length <= 4e6) {
											put(241, 0);
											for (let index = 0; index < length; index++) try {
												const v16 = v15[index];
												if (typeof v16 === "string" && v16 !== "") {
													const code = words[1]?.get(v16);
													if (code === void 0) putText(260, v16);
													else put(262, code);
												} else putOther(256, v16);
											} catch {
												put(266, 0);
											}
										} else put(251, 0);
									} else if (v15 !== void 0) putOther(240, v15);
								} catch {
									put(250, 0);
								}
								try {
									const v17 = v12.origin;
									if (typeof v17 === "string" && v17 !== "") {
										const code = words[0]?.get(v17);
										if (code === void 0) putText(276, v17);
										else put(278, code);
									} else if (v17 !== void 0) putOther(272, v17);
								} catch {
									put(282, 0);
								}
								try {
									const v18 = v12.mandate;
									if (typeof v18 === "string" && v18 !== "") put(292, 0);
									else if (v18 !== void 0) putOther(288, v18);
								} catch {
									put(298, 0);
								}
								try {
									const v19 = v12.reason;
									if (typeof v19 === "string" && v19 !== "") {
										const code = words[2]?.get(v19);
										if (code === void 0) putText(308, v19);
										else put(310, code);
									} else if (v19 !== void 0) putOther(304, v19);
								} catch {
									put(314, 0);
								}
							} else if (v12 !== void 0) putOther(192, v12);
						} catch {
							put(202, 0);
						}
						try {
							const v20 = v1.mode;
							if (typeof v20 === "string" && v20 !== "") switch (v20) {
								case "bypassPermissions":
									put(326, 0);
									break;
								case "dontAsk":
									put(326, 1);
									break;
								default: putText(324, v20);
							}
							else if (v20 !== void 0) putOther(320, v20);
						} catch {
							put(330, 0);
						}
						try {
							const v21 = v1.askClass;
							if (typeof v21 === "string" && v21 !== "") {
								const code = words[1]?.get(v21);
								if (code === void 0) putText(340, v21);
								else put(342, code);
							} else if (v21 !== void 0) putOther(336, v21);
						} catch {
							put(346, 0);
						}
						try {
							const v22 = v1.classes;
							if (Array.isArray(v22)) {
								const length = +v22.length;
								if (length <= 4e6) {
									put(353, 0);
									for (let index = 0; index < length; index++) try {
										const v23 = v22[index];
										if (typeof v23 === "string" && v23 !== "") {
											const code = words[1]?.get(v23);
											if (code === void 0) putText(372, v23);
											else put(374, code);
										} else putOther(368, v23);
									} catch {
										put(378, 0);
									}
								} else put(363, 0);
							} else if (v22 !== void 0) putOther(352, v22);
						} catch {
							put(362, 0);
						}
					} else if (v1 !== void 0) putOther(16, v1);
				} catch {
					put(26, 0);
				}
				try {
					const v24 = v0.settlement;
					if (isObject(v24)) {
						put(384, 0);
						try {
							const v25 = v24.kind;
							if (typeof v25 === "string" && v25 !== "") switch (v25) {
								case "human_allowed":
									put(406, 0);
									break;
								case "human_refused":
									put(406, 1);
									break;
								case "approval_window_expired":
									put(406, 2);
									break;
								case "denial_limit_window_expired":
									put(406, 3);
									break;
								case "park_sla_expired":
									put(406, 4);
									break;
								case "no_approver":
									put(406, 5);
									break;
								case "approver_unavailable":
									put(406, 6);
									break;
								case "approver_error":
									put(406, 7);
									break;
								case "approver_contract":
									put(406, 8);
									break;
								case "presentation_failed":
									put(406, 9);
									break;
								case "blanket_allow_refused":
									put(406, 10);
									break;
								case "policy_allowed":
									put(406, 11);
									break;
								case "policy_refused":
									put(406, 12);
									break;
								case "task_aborted":
									put(406, 13);
									break;
								default: putText(404, v25);
							}
							else if (v25 !== void 0) putOther(400, v25);
						} catch {
							put(410, 0);
						}
						try {
							const v26 = v24.who;
							if (isObject(v26)) {
								put(416, 0);
								try {
									const v27 = v26.party;
									if (typeof v27 === "string" && v27 !== "") switch (v27) {
										case "person":
											put(438, 0);
											break;
										case "policy":
											put(438, 1);
											break;
										case "engine":
											put(438, 2);
											break;
										case "host":
											put(438, 3);
											break;
										case "none":
											put(438, 4);
											break;
										default: putText(436, v27);
									}
									else if (v27 !== void 0) putOther(432, v27);
								} catch {
									put(442, 0);
								}
								try {
									const v28 = v26.approver;
									if (typeof v28 === "string" && v28 !== "") put(452, 0);
									else if (v28 !== void 0) putOther(448, v28);
								} catch {
									put(458, 0);
								}
								try {
									const v29 = v26.window;
									if (typeof v29 === "string" && v29 !== "") switch (v29) {
										case "approval_factory":
											put(470, 0);
											break;
										case "denial_limit":
											put(470, 1);
											break;
										default: putText(468, v29);
									}
									else if (v29 !== void 0) putOther(464, v29);
								} catch {
									put(474, 0);
								}
							} else if (v26 !== void 0) putOther(416, v26);
						} catch {
							put(426, 0);
						}
						try {
							const v30 = v24.when;
							if (typeof v30 === "number") put(483, v30);
							else if (v30 !== void 0) putOther(480, v30);
						} catch {
							put(490, 0);
						}
						try {
							const v31 = v24.note;
							if (typeof v31 === "string" && v31 !== "") put(500, 0);
							else if (v31 !== void 0) putOther(496, v31);
						} catch {
							put(506, 0);
						}
					} else if (v24 !== void 0) putOther(384, v24);
				} catch {
					put(394, 0);
				}
				try {
					const v32 = v0.origin;
					if (typeof v32 === "string" && v32 !== "") {
						const code = words[0]?.get(v32);
						if (code === void 0) putText(516, v32);
						else put(518, code);
					} else if (v32 !== void 0) putOther(512, v32);
				} catch {
					put(522, 0);
				}
			} else putOther(0, v0);
		} catch {
			put(10, 0);
		}
	}
};
const missionResultReader = {
	record: 1,
	read(value, words) {
		try {
			const v0 = value;
			if (isObject(v0)) {
				put(0, 0);
				try {
					const v1 = v0.missionId;
					if (typeof v1 === "string" && v1 !== "") put(20, 0);
					else if (v1 !== void 0) putOther(16, v1);
				} catch {
					put(26, 0);
				}
				try {
					const v2 = v0.parentMissionId;
					if (typeof v2 === "string" && v2 !== "") put(36, 0);
					else if (v2 !== void 0) putOther(32, v2);
				} catch {
					put(42, 0);
				}
				try {
					const v3 = v0.depth;
					if (typeof v3 === "number") put(51, v3);
					else if (v3 !== void 0) putOther(48, v3);
				} catch {
					put(58, 0);
				}
				try {
					const v4 = v0.state;
					if (typeof v4 === "string" && v4 !== "") switch (v4) {
						case "CREATED":
							put(70, 0);
							break;
						case "QUEUED":
							put(70, 1);
							break;
						case "LAUNCHING":
							put(70, 2);
							break;
						case "RUNNING":
							put(70, 3);
							break;
						case "WAITING":
							put(70, 4);
							break;
						case "BLOCKED":
							put(70, 5);
							break;
						case "RETRYING":
							put(70, 6);
							break;
						case "INTERRUPTED":
							put(70, 7);
							break;
						case "SUCCEEDED":
							put(70, 8);
							break;
						case "PARTIAL":
							put(70, 9);
							break;
						case "FAILED":
							put(70, 10);
							break;
						case "CANCELLED":
							put(70, 11);
							break;
						case "TIMED_OUT":
							put(70, 12);
							break;
						case "CRASHED":
							put(70, 13);
							break;
						default: putText(68, v4);
					}
					else if (v4 !== void 0) putOther(64, v4);
				} catch {
					put(74, 0);
				}
				try {
					const v5 = v0.executionOutcome;
					if (typeof v5 === "string" && v5 !== "") switch (v5) {
						case "COMPLETED":
							put(86, 0);
							break;
						case "FAILED":
							put(86, 1);
							break;
						case "CANCELLED":
							put(86, 2);
							break;
						case "TIMED_OUT":
							put(86, 3);
							break;
						case "CRASHED":
							put(86, 4);
							break;
						default: putText(84, v5);
					}
					else if (v5 !== void 0) putOther(80, v5);
				} catch {
					put(90, 0);
				}
				try {
					const v6 = v0.success;
					if (typeof v6 === "boolean") put(98, v6 ? 1 : 0);
					else if (v6 !== void 0) putOther(96, v6);
				} catch {
					put(106, 0);
				}
				try {
					const v7 = v0.outputText;
					if (typeof v7 === "string" && v7 !== "") put(116, 0);
					else if (v7 !== void 0) putOther(112, v7);
				} catch {
					put(122, 0);
				}
				try {
					const v8 = v0.evidenceRefs;
					if (Array.isArray(v8)) {
						const length = +v8.length;
						if (length <= 4e6) {
							put(129, 0);
							for (let index = 0; index < length; index++) try {
								const v9 = v8[index];
								if (typeof v9 === "string" && v9 !== "") put(148, 0);
								else putOther(144, v9);
							} catch {
								put(154, 0);
							}
						} else put(139, 0);
					} else if (v8 !== void 0) putOther(128, v8);
				} catch {
					put(138, 0);
				}
				try {
					const v10 = v0.verification;
					if (isObject(v10)) {
						put(160, 0);
						try {
							const v11 = v10.status;
							if (typeof v11 === "string" && v11 !== "") switch (v11) {
								case "verified":
									put(182, 0);
									break;
								case "unverified":
									put(182, 1);
									break;
								case "failed":
									put(182, 2);
									break;
								default: putText(180, v11);
							}
							else if (v11 !== void 0) putOther(176, v11);
						} catch {
							put(186, 0);
						}
						try {
							const v12 = v10.summary;
							if (typeof v12 === "string" && v12 !== "") put(196, 0);
							else if (v12 !== void 0) putOther(192, v12);
						} catch {
							put(202, 0);
						}
						try {
							const v13 = v10.criterionIds;
							if (Array.isArray(v13)) {
								const length = +v13.length;
								if (length <= 4e6) {
									put(209, 0);
									for (let index = 0; index < length; index++) try {
										const v14 = v13[index];
										if (typeof v14 === "string" && v14 !== "") put(228, 0);
										else putOther(224, v14);
									} catch {
										put(234, 0);
									}
								} else put(219, 0);
							} else if (v13 !== void 0) putOther(208, v13);
						} catch {
							put(218, 0);
						}
					} else if (v10 !== void 0) putOther(160, v10);
				} catch {
					put(170, 0);
				}
				try {
					const v15 = v0.completionDecision;
					if (typeof v15 === "string" && v15 !== "") switch (v15) {
						case "accepted":
							put(246, 0);
							break;
						case "rejected":
							put(246, 1);
							break;
						case "unavailable":
							put(246, 2);
							break;
						default: putText(244, v15);
					}
					else if (v15 !== void 0) putOther(240, v15);
				} catch {
					put(250, 0);
				}
				try {
					const v16 = v0.failures;
					if (Array.isArray(v16)) {
						const length = +v16.length;
						if (length <= 4e6) {
							put(257, 0);
							for (let index = 0; index < length; index++) try {
								const v17 = v16[index];
								if (isObject(v17)) {
									put(272, 0);
									try {
										const v18 = v17.category;
										if (typeof v18 === "string" && v18 !== "") switch (v18) {
											case "LAUNCH":
												put(294, 0);
												break;
											case "EXECUTION":
												put(294, 1);
												break;
											case "VERIFICATION":
												put(294, 2);
												break;
											case "CANCELLED":
												put(294, 3);
												break;
											case "TIMED_OUT":
												put(294, 4);
												break;
											case "CRASHED":
												put(294, 5);
												break;
											case "BLOCKED":
												put(294, 6);
												break;
											default: putText(292, v18);
										}
										else if (v18 !== void 0) putOther(288, v18);
									} catch {
										put(298, 0);
									}
									try {
										const v19 = v17.message;
										if (typeof v19 === "string" && v19 !== "") put(308, 0);
										else if (v19 !== void 0) putOther(304, v19);
									} catch {
										put(314, 0);
									}
									try {
										const v20 = v17.code;
										if (typeof v20 === "string" && v20 !== "") put(324, 0);
										else if (v20 !== void 0) putOther(320, v20);
									} catch {
										put(330, 0);
									}
								} else putOther(272, v17);
							} catch {
								put(282, 0);
							}
						} else put(267, 0);
					} else if (v16 !== void 0) putOther(256, v16);
				} catch {
					put(266, 0);
				}
				try {
					const v22 = v0.usage;
					if (isObject(v22)) {
						put(352, 0);
						try {
							const v23 = v22.inputTokens;
							if (typeof v23 === "number") put(371, v23);
							else if (v23 !== void 0) putOther(368, v23);
						} catch {
							put(378, 0);
						}
						try {
							const v24 = v22.outputTokens;
							if (typeof v24 === "number") put(387, v24);
							else if (v24 !== void 0) putOther(384, v24);
						} catch {
							put(394, 0);
						}
						try {
							const v25 = v22.totalTokens;
							if (typeof v25 === "number") put(403, v25);
							else if (v25 !== void 0) putOther(400, v25);
						} catch {
							put(410, 0);
						}
						try {
							const v26 = v22.costUsd;
							if (typeof v26 === "number") put(419, v26);
							else if (v26 !== void 0) putOther(416, v26);
						} catch {
							put(426, 0);
						}
						try {
							const v27 = v22.turns;
							if (typeof v27 === "number") put(435, v27);
							else if (v27 !== void 0) putOther(432, v27);
						} catch {
							put(442, 0);
						}
					} else if (v22 !== void 0) putOther(352, v22);
				} catch {
					put(362, 0);
				}
				try {
					const v28 = v0.touchedResources;
					if (Array.isArray(v28)) {
						const length = +v28.length;
						if (length <= 4e6) {
							put(449, 0);
							for (let index = 0; index < length; index++) try {
								const v29 = v28[index];
								if (typeof v29 === "string" && v29 !== "") put(468, 0);
								else putOther(464, v29);
							} catch {
								put(474, 0);
							}
						} else put(459, 0);
					} else if (v28 !== void 0) putOther(448, v28);
				} catch {
					put(458, 0);
				}
				try {
					const v30 = v0.executorDiagnostics;
					if (isObject(v30)) {
						put(480, 0);
						try {
							const v31 = v30.executorId;
							if (typeof v31 === "string" && v31 !== "") put(500, 0);
							else if (v31 !== void 0) putOther(496, v31);
						} catch {
							put(506, 0);
						}
						try {
							const v32 = v30.processExitCode;
							if (typeof v32 === "number") put(515, v32);
							else if (v32 !== void 0) putOther(512, v32);
						} catch {
							put(522, 0);
						}
						try {
							const v33 = v30.signal;
							if (typeof v33 === "string" && v33 !== "") put(532, 0);
							else if (v33 !== void 0) putOther(528, v33);
						} catch {
							put(538, 0);
						}
						try {
							const v34 = v30.timedOut;
							if (typeof v34 === "boolean") put(546, v34 ? 1 : 0);
							else if (v34 !== void 0) putOther(544, v34);
						} catch {
							put(554, 0);
						}
						try {
							const v35 = v30.launchError;
							if (typeof v35 === "string" && v35 !== "") put(564, 0);
							else if (v35 !== void 0) putOther(560, v35);
						} catch {
							put(570, 0);
						}
						try {
							const v36 = v30.stderr;
							if (typeof v36 === "string" && v36 !== "") put(580, 0);
							else if (v36 !== void 0) putOther(576, v36);
						} catch {
							put(586, 0);
						}
						try {
							const v37 = v30.remoteLocation;
							if (isObject(v37)) {
								put(592, 0);
								try {
									const v38 = v37.host;
									if (typeof v38 === "string" && v38 !== "") put(612, 0);
									else if (v38 !== void 0) putOther(608, v38);
								} catch {
									put(618, 0);
								}
								try {
									const v39 = v37.user;
									if (typeof v39 === "string" && v39 !== "") put(628, 0);
									else if (v39 !== void 0) putOther(624, v39);
								} catch {
									put(634, 0);
								}
								try {
									const v40 = v37.cwd;
									if (typeof v40 === "string" && v40 !== "") put(644, 0);
									else if (v40 !== void 0) putOther(640, v40);
								} catch {
									put(650, 0);
								}
								try {
									const v41 = v37.pid;
									if (typeof v41 === "number") put(659, v41);
									else if (v41 !== void 0) putOther(656, v41);
								} catch {
									put(666, 0);
								}
								try {
									const v42 = v37.platform;
									if (typeof v42 === "string" && v42 !== "") put(676, 0);
									else if (v42 !== void 0) putOther(672, v42);
								} catch {
									put(682, 0);
								}
							} else if (v37 !== void 0) putOther(592, v37);
						} catch {
							put(602, 0);
						}
						try {
							const v43 = v30.remoteEvidence;
							if (Array.isArray(v43)) put(689, 0);
							else if (v43 !== void 0) putOther(688, v43);
						} catch {
							put(698, 0);
						}
						try {
							const v44 = v30.remoteTargetId;
							if (typeof v44 === "string" && v44 !== "") put(708, 0);
							else if (v44 !== void 0) putOther(704, v44);
						} catch {
							put(714, 0);
						}
					} else if (v30 !== void 0) putOther(480, v30);
				} catch {
					put(490, 0);
				}
				try {
					const v45 = v0.startedAtMs;
					if (typeof v45 === "number") put(723, v45);
					else if (v45 !== void 0) putOther(720, v45);
				} catch {
					put(730, 0);
				}
				try {
					const v46 = v0.finishedAtMs;
					if (typeof v46 === "number") put(739, v46);
					else if (v46 !== void 0) putOther(736, v46);
				} catch {
					put(746, 0);
				}
			} else putOther(0, v0);
		} catch {
			put(10, 0);
		}
	}
};
const missionResultShape = {
	missionId: null,
	parentMissionId: null,
	depth: null,
	state: null,
	executionOutcome: null,
	success: null,
	outputText: null,
	evidenceRefs: [null],
	verification: {
		status: null,
		summary: null,
		criterionIds: [null]
	},
	completionDecision: null,
	failures: [{
		category: null,
		message: null,
		code: null,
		details: null
	}],
	usage: {
		inputTokens: null,
		outputTokens: null,
		totalTokens: null,
		costUsd: null,
		turns: null
	},
	touchedResources: [null],
	executorDiagnostics: {
		executorId: null,
		processExitCode: null,
		signal: null,
		timedOut: null,
		launchError: null,
		stderr: null,
		remoteLocation: {
			host: null,
			user: null,
			cwd: null,
			pid: null,
			platform: null
		},
		remoteEvidence: null,
		remoteTargetId: null
	},
	startedAtMs: null,
	finishedAtMs: null
};
const gateRunReader = {
	record: 2,
	read(value, words) {
		try {
			const v0 = value;
			if (isObject(v0)) {
				put(0, 0);
				try {
					const v1 = v0.purpose;
					if (typeof v1 === "string" && v1 !== "") switch (v1) {
						case "baseline":
							put(22, 0);
							break;
						case "evaluation":
							put(22, 1);
							break;
						case "repair":
							put(22, 2);
							break;
						default: putText(20, v1);
					}
					else if (v1 !== void 0) putOther(16, v1);
				} catch {
					put(26, 0);
				}
				try {
					const v2 = v0.results;
					if (Array.isArray(v2)) {
						const length = +v2.length;
						if (length <= 4e6) {
							put(33, 0);
							for (let index = 0; index < length; index++) try {
								const v3 = v2[index];
								if (isObject(v3)) {
									put(48, 0);
									try {
										const v4 = v3.check;
										if (isObject(v4)) {
											put(64, 0);
											try {
												const v5 = v4.name;
												if (typeof v5 === "string" && v5 !== "") put(84, 0);
												else if (v5 !== void 0) putOther(80, v5);
											} catch {
												put(90, 0);
											}
											try {
												const v6 = v4.command;
												if (typeof v6 === "string" && v6 !== "") put(100, 0);
												else if (v6 !== void 0) putOther(96, v6);
											} catch {
												put(106, 0);
											}
											try {
												const v7 = v4.expectExit;
												if (typeof v7 === "number") put(115, v7);
												else if (v7 !== void 0) putOther(112, v7);
											} catch {
												put(122, 0);
											}
										} else if (v4 !== void 0) putOther(64, v4);
									} catch {
										put(74, 0);
									}
									try {
										const v8 = v3.exitCode;
										if (typeof v8 === "number") put(131, v8);
										else if (v8 !== void 0) putOther(128, v8);
									} catch {
										put(138, 0);
									}
									try {
										const v9 = v3.output;
										if (typeof v9 === "string" && v9 !== "") put(148, 0);
										else if (v9 !== void 0) putOther(144, v9);
									} catch {
										put(154, 0);
									}
									try {
										const v10 = v3.timedOut;
										if (typeof v10 === "boolean") put(162, v10 ? 1 : 0);
										else if (v10 !== void 0) putOther(160, v10);
									} catch {
										put(170, 0);
									}
									try {
										const v11 = v3.pass;
										if (typeof v11 === "boolean") put(178, v11 ? 1 : 0);
										else if (v11 !== void 0) putOther(176, v11);
									} catch {
										put(186, 0);
									}
									try {
										const v12 = v3.signal;
										if (typeof v12 === "string" && v12 !== "") put(196, 0);
										else if (v12 !== void 0) putOther(192, v12);
									} catch {
										put(202, 0);
									}
								} else putOther(48, v3);
							} catch {
								put(58, 0);
							}
						} else put(43, 0);
					} else if (v2 !== void 0) putOther(32, v2);
				} catch {
					put(42, 0);
				}
				try {
					const v13 = v0.pass;
					if (typeof v13 === "boolean") put(210, v13 ? 1 : 0);
					else if (v13 !== void 0) putOther(208, v13);
				} catch {
					put(218, 0);
				}
			} else putOther(0, v0);
		} catch {
			put(10, 0);
		}
	}
};
const gateRunShape = {
	purpose: null,
	results: [{
		check: {
			name: null,
			command: null,
			expectExit: null
		},
		exitCode: null,
		output: null,
		timedOut: null,
		pass: null,
		signal: null
	}],
	pass: null
};
// src/js/screen/copy.ts
function copy(shape, value) {
	if (Array.isArray(shape)) {
		const length = Array.isArray(value) ? Number(value.length) : 1e400;
		if (length > MAX_LIST_ITEMS) return value;
		return Object.freeze(Array.from({ length }, (_, index) => copy(shape[0], value[index])));
	}
	if (shape === null || !isObject(value)) return Object.is(value, -0) ? 0 : value;
	const entries = Object.entries(shape).map(([key, inner]) => [key, copy(inner, value[key])]);
	return Object.freeze(Object.fromEntries(entries.filter(([, member]) => member !== void 0)));
}
/** A deeply frozen copy of a record's known members. What has the wrong type stays as it is, for the screen. */
function frozenCopy(shape, value, name) {
	return reading(name, () => copy(shape, value));
}
/** Throws for a wrong type or word. Members that contradict each other are let through. */
function requireShape(reader, record, name) {
	const faults = findIssues(reader, record, DEFAULT_WORDS)?.filter(({ code }) => code === "shape" || code === "word");
	if (!faults?.length) return;
	const messages = faults.map(({ path, message }) => path.length === 0 ? message.replace("the record", name) : `${name}.${message}`);
	throw argumentError(messages.join("; "), faults.every(({ code }) => code === "word") ? RangeError : TypeError);
}
// src/js/gate/checks.ts
function propose(check) {
	if (!isObject(check)) return {};
	const { name, command, expectExit } = check;
	return {
		name: typeof name === "string" ? name : void 0,
		command: typeof command === "string" ? command : void 0,
		expectExit: expectExit === void 0 || typeof expectExit === "number" ? expectExit : NaN
	};
}
/** Copies what may be a gate, for the core to judge; `undefined` if it isn't an array. @internal */
function proposeGate(checks) {
	if (!Array.isArray(checks)) return void 0;
	return Array.from({ length: Math.min(checks.length, MAX_CHECKS + 1) }, (_, index) => propose(checks[index]));
}
function readGate(checks, name) {
	const proposed = reading(name, () => proposeGate(checks));
	if (proposed === void 0) throw wrongArgument(name, "an array of checks", checks);
	return core("validateGate", proposed);
}
function readRun(run, name) {
	const copy = frozenCopy(gateRunShape, run, name);
	requireShape(gateRunReader, copy, name);
	return copy;
}
/** The numbered checks, as text for the builder. */
function gateListing(checks) {
	return core("gateListing", readGate(checks, "checks"));
}
/** Each failure of a run with its command and its output, unchanged, as text for the builder. */
function verbatimFailures(run) {
	return core("verbatimFailures", readRun(run, "run").results);
}
// src/js/gate/design.ts
/** The one JSON array of checks in a model's reply. Anything doubtful is an `invalid_design` error. */
function parseGateDesign(raw) {
	return core("parseDesign", text(raw, "raw").slice(0, MAX_REPLY_BYTES + 1));
}
/** Asks for a gate, and once more, with the reason, if the reply doesn't parse. */
async function askForGate(complete, request) {
	const ask = (rejection) => callHost("the model", void 0, async () => text(await complete(request(rejection)), "its reply"));
	const reply = await ask();
	try {
		return parseGateDesign(reply);
	} catch (error) {
		const { code, message } = error;
		if (code !== "invalid_design") throw error;
		return parseGateDesign(await ask(message));
	}
}
/** Has any model design the gate for a task. It is asked once more if its reply doesn't parse. */
async function draftGate(complete, task) {
	callback(complete, "complete");
	text(task, "task");
	return askForGate(complete, (rejection) => core("designRequest", task, rejection));
}
const MAX_REPLY_PARTS = 1e4;
function replyText(message) {
	const part = (value, name) => members(value, name, {
		type: anything,
		text: optional(text)
	});
	const reply = members(message, "the reply", {
		stopReason: anything,
		errorMessage: optional(text),
		content: listOf(part, MAX_REPLY_PARTS)
	});
	if (reply.stopReason === "error" || reply.stopReason === "aborted") throw codedError("callback_failed", reply.errorMessage ?? `it stopped with "${reply.stopReason}"`);
	return reply.content.map((it) => it.type === "text" ? it.text : "").join("");
}
/** `draftGate` over a pi-ai `StreamFunction`. */
async function designGate(streamFn, validatorModel, task) {
	callback(streamFn, "streamFn");
	return draftGate(async ({ system, prompt }) => {
		return replyText(await (await streamFn(validatorModel, { messages: [{
			role: "system",
			content: system,
			timestamp: 0
		}, {
			role: "user",
			content: prompt,
			timestamp: Date.now()
		}] })).result());
	}, task);
}
// src/js/gate/errors.ts
/** The gate was green before any work, so it can't tell whether the work is done. */
var WeakGateError = class extends Error {
	name = "WeakGateError";
	code = "weak_gate";
	/** The green baseline. */
	runs;
	constructor(runs) {
		super("the baseline passed before any work was done: the gate is too weak, or the task is already finished");
		this.runs = runs;
	}
};
/** The loop stopped without a green gate. */
var GateHaltError = class extends Error {
	name = "GateHaltError";
	code = "gate_halted";
	/** Why it stopped. */
	reason;
	/** Every run that finished. */
	runs;
	constructor(reason, message, runs, options) {
		super(message, options);
		this.reason = reason;
		this.runs = runs;
	}
};
// src/js/gate/output.ts
function codeUnits(text) {
	const units = new Uint16Array(text.length);
	for (let index = 0; index < units.length; index++) units[index] = text.charCodeAt(index);
	return units;
}
/** Collects output of any length in bounded memory, and gives it back within a limit. */
var BoundedOutput = class {
	#limit;
	#start = "";
	#end = "";
	#total = 0;
	constructor(limit) {
		this.#limit = limit;
	}
	add(text) {
		this.#total += text.length;
		this.#start += text.slice(0, this.#limit - this.#start.length);
		this.#end += text;
		if (this.#end.length > 2 * this.#limit) this.#end = this.#end.slice(-this.#limit);
		return this;
	}
	toString() {
		if (this.#total <= this.#limit) return this.#start;
		const [start, end] = [this.#start, this.#end];
		const { head, marker, tail } = core("excerpt", codeUnits(start), codeUnits(end), this.#total, this.#limit);
		return start.slice(0, head) + marker + end.slice(end.length - tail);
	}
};
// src/js/gate/exec.ts
const GRACE_MS = 5e3;
const MAX_OUTPUT_CHARS = 1e7;
function outputLimit(value, name) {
	const expected = `a whole number from ${MIN_OUTPUT_CHARS} to ${MAX_OUTPUT_CHARS}`;
	return number(value, name, expected, (it) => Number.isInteger(it) && it >= MIN_OUTPUT_CHARS && it <= MAX_OUTPUT_CHARS);
}
function readExecOptions(options) {
	return members(options, "options", {
		cwd: text,
		signal: optional(abortSignal),
		timeoutMs: withDefault(duration, 6e4),
		maxOutputChars: withDefault(outputLimit, 4e3)
	});
}
function readRunner(options, defaultExec) {
	const { exec = defaultExec, onEvent } = members(options, "options", {
		exec: optional(callback),
		onEvent: optional(callback)
	});
	if (exec !== void 0) return {
		...readExecOptions(options),
		exec,
		onEvent
	};
	throw wrongArgument("options.exec", "a function (\"gatewright/node\" has a real shell as its default)", exec);
}
async function emit({ onEvent, signal }, event) {
	if (onEvent !== void 0) await callHost("onEvent", signal, () => onEvent(snapshot(event)));
}
/** What the executor reports of a command. An executor that misbehaves is a rejection, never a red check. */
async function execute(runner, command) {
	const { exec, cwd, timeoutMs, maxOutputChars, signal } = runner;
	const controller = new AbortController();
	const forget = onAbort(signal, () => controller.abort(signal?.reason));
	let cancelDeadline = () => {};
	const overdue = new Promise((_, reject) => {
		cancelDeadline = after(timeoutMs + GRACE_MS, () => {
			const error = codedError("callback_failed", `it had not answered ${GRACE_MS / 1e3} seconds after its deadline`);
			reject(error);
			controller.abort(error);
		});
	});
	try {
		const report = await callHost("exec", signal, async () => {
			const answer = exec(command, {
				cwd,
				timeoutMs,
				maxOutputChars,
				signal: controller.signal
			});
			const reads = {
				exitCode,
				output: text,
				timedOut: optional(flag),
				signal: signalName
			};
			return members(await Promise.race([overdue, answer]), "its answer", reads);
		});
		return {
			...report,
			output: new BoundedOutput(maxOutputChars).add(report.output).toString()
		};
	} finally {
		cancelDeadline();
		forget();
	}
}
// src/js/gate/loop.ts
async function perform(loop, task) {
	const { runner, runs } = loop;
	const { applyWork, repairWork, repairGate, approveGate } = loop.roles;
	const call = (name, action) => callHost(name, runner.signal, action);
	switch (task.type) {
		case "runCheck":
			await emit(runner, {
				...task,
				type: "check_started"
			});
			return { checked: await execute(runner, task.check.command) };
		case "applyWork":
			await call("applyWork", () => applyWork?.(loop.work));
			return "applied";
		case "repairWork":
			loop.work = await call("repairWork", async () => text(await repairWork(task.failures), "its answer"));
			return "reworked";
		case "repairGate": {
			const defective = snapshot(runs.at(-1));
			return { repaired: await call("repairGate", async () => proposeGate(await repairGate?.(defective)) ?? []) };
		}
		case "askConsent": return { consented: await call("approveGate", () => approveGate?.(task.checks)) === true };
	}
}
function isTask(effect) {
	return effect.type !== "succeed" && effect.type !== "rejectWeakGate" && effect.type !== "halt";
}
async function runGatedFusionWith(defaultExec, options) {
	const { checks, maxRounds, initialWork, ...roles } = members(options, "options", {
		checks: readGate,
		maxRounds: withDefault(wholeNumberFrom(1), 3),
		initialWork: text,
		applyWork: optional(callback),
		repairWork: callback,
		repairGate: optional(callback),
		approveGate: optional(callback)
	});
	const runner = readRunner(options, defaultExec);
	const runs = [];
	const loop = {
		runner,
		roles,
		runs,
		work: initialWork
	};
	const limits = {
		maxRounds,
		canApply: roles.applyWork !== void 0,
		canRepairGate: roles.repairGate !== void 0
	};
	let { state, effect } = core("startLoop", checks, limits);
	try {
		while (isTask(effect)) {
			const step = core("stepLoop", state, await perform(loop, effect));
			if (step.run) runs.push(step.run);
			if (effect.type === "runCheck" && step.result) {
				const { purpose, round, index } = effect;
				await emit(runner, {
					type: "check_finished",
					purpose,
					round,
					index,
					result: step.result
				});
				if (step.run) await emit(runner, {
					type: "run_finished",
					purpose,
					round,
					run: step.run
				});
			}
			({state, effect} = step);
		}
	} catch (failure) {
		const { code, message, cause = failure } = failure;
		throw new GateHaltError(code === "aborted" ? code : "callback_failed", message, runs, { cause });
	}
	if (effect.type === "rejectWeakGate") throw new WeakGateError(runs);
	if (effect.type === "halt") throw new GateHaltError(effect.reason, effect.message, runs);
	return {
		runs,
		finalWork: loop.work,
		checks: effect.checks,
		unproven: effect.unproven
	};
}
/**
* Runs a baseline that must be red, then rounds of work and evaluation until the gate is green.
* It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
*/
function runGatedFusion(options) {
	return runGatedFusionWith(void 0, options);
}
// src/js/gate/run.ts
async function runGateWith(defaultExec, checks, why, options) {
	const gate = readGate(checks, "checks");
	const purpose = oneOf(RUN_PURPOSES)(why, "purpose");
	const runner = readRunner(options, defaultExec);
	const results = [];
	for (const [index, check] of gate.entries()) {
		await emit(runner, {
			type: "check_started",
			purpose,
			index,
			check
		});
		const result = core("judgeCheck", check, await execute(runner, check.command));
		results.push(result);
		await emit(runner, {
			type: "check_finished",
			purpose,
			index,
			result
		});
	}
	const run = core("concludeRun", purpose, results);
	await emit(runner, {
		type: "run_finished",
		purpose,
		run
	});
	return run;
}
/** Runs every check once, in order, through `options.exec`. The run passes if all of them do. */
function runGate(checks, purpose, options) {
	return runGateWith(void 0, checks, purpose, options);
}
// src/js/mission/aggregate.ts
function codesOf(child) {
	try {
		return stateCode(child.state) * 16 + executionCode(child.executionOutcome);
	} catch {
		return stateCode(void 0) * 16 + executionCode(void 0);
	}
}
/** Aggregates by each child's `state`. A child whose state is unknown or not terminal counts as failed. */
function aggregateMissionResults(results) {
	const length = arrayLength(results, "results", MAX_LIST_ITEMS);
	const children = new Array(length);
	const counts = /* @__PURE__ */ new Uint32Array(256);
	reading("results", () => {
		for (let index = 0; index < length; index++) {
			const child = results[index];
			children[index] = child;
			counts[codesOf(child)]++;
		}
	});
	return Object.freeze({
		results: Object.freeze(children),
		...core("aggregate", counts)
	});
}
// src/js/mission/result.ts
/** A deeply frozen result. It refuses a wrong type or word; contradictions are `screenMissionResult`'s to report. */
function createMissionResult(input) {
	if (!reading("input", () => isObject(input))) throw wrongArgument("input", "an object", input);
	const given = frozenCopy(missionResultShape, input, "input");
	const success = core("isSuccess", stateCode(given.state));
	const result = frozenCopy(missionResultShape, {
		...RESULT_DEFAULTS,
		...given,
		success
	}, "input");
	requireShape(missionResultReader, result, "input");
	return result;
}
/** The terminal state for how a process ended. Exit 0 is `PARTIAL` unless `verified` is exactly `true`. */
function classifyExecutorOutcome(outcome, options = {}) {
	const facts = members(outcome, "outcome", {
		exitCode,
		signal: signalName,
		timedOut: optional(flag),
		launchError: optional(text),
		cancelled: optional(flag)
	});
	return core("classify", facts, members(options, "options", { verified: anything }).verified === true);
}
/** Whether work that depends on this mission may start: it is `SUCCEEDED` or `PARTIAL`. */
function shouldContinueMissionChain(result) {
	return core("continuesChain", stateCode(members(result, "result", { state: anything }).state));
}
// src/js/screen/screens.ts
function sentences(reader, value, words) {
	return findIssuesOrFailure(reader, value, words)?.map(({ code, message }) => `${code}: ${message}`) ?? [];
}
function schema(reader, words) {
	const validate = (value) => {
		const issues = findIssuesOrFailure(reader, value, words);
		return issues === void 0 ? { value } : { issues };
	};
	return Object.freeze({ "~standard": Object.freeze({
		version: 1,
		vendor: "gatewright",
		validate
	}) });
}
/** Every defect of a gate outcome, as sentences that start with a code. Empty means clean. Never throws. */
function screenGateOutcome(outcome) {
	return sentences(gateOutcomeReader, outcome, DEFAULT_WORDS);
}
/** Every defect of a mission result, as sentences that start with a code. Empty means clean. Never throws. */
function screenMissionResult(result) {
	return sentences(missionResultReader, result, DEFAULT_WORDS);
}
/** Every defect of a gate run, as sentences that start with a code. Empty means clean. Never throws. */
function screenGateRun(run) {
	return sentences(gateRunReader, run, DEFAULT_WORDS);
}
/** `screenGateOutcome` as a Standard Schema. */
const gateOutcomeSchema = /* @__PURE__ */ schema(gateOutcomeReader, DEFAULT_WORDS);
/** `screenMissionResult` as a Standard Schema. */
const missionResultSchema = /* @__PURE__ */ schema(missionResultReader, DEFAULT_WORDS);
/** `screenGateRun` as a Standard Schema. */
const gateRunSchema = /* @__PURE__ */ schema(gateRunReader, DEFAULT_WORDS);
/** The gate-outcome screen and schema for a deployment's own words. */
function createScreens(options = {}) {
	const words = wordsOf(members(options, "options", { vocabulary: optional(readVocabulary) }).vocabulary);
	return {
		screenGateOutcome: (outcome) => sentences(gateOutcomeReader, outcome, words),
		gateOutcomeSchema: schema(gateOutcomeReader, words)
	};
}
export { BoundedOutput, GateHaltError, WeakGateError, aggregateMissionResults, classifyExecutorOutcome, createMissionResult, createScreens, decidersNote, designGate, draftGate, gateListing, gateOutcomeSchema, gateRunSchema, missionResultSchema, parseGateDesign, readExecOptions, runGate, runGateWith, runGatedFusion, runGatedFusionWith, screenGateOutcome, screenGateRun, screenMissionResult, settle, settledByDecider, shouldContinueMissionChain, verbatimFailures };
