// node agent.js TICKET AMOUNT: makes one refund, as an agent's tool would.

import { gate } from "./gate.js";

const [ticket, amount] = process.argv.slice(2);
const args = { amount: Number(amount), card: "4242 4242 4242 4242" };
const call = { runId: ticket, callId: "refund-1", tool: "refund", args, requester: "sam", context: { ticket } };

const parked = await gate.park(call, { expiresAt: Date.now() + 24 * 3_600_000 });
if (parked.status === "parked") await gate.wait(parked.id);
console.log(await gate.execute(call, ({ amount }) => `refunded $${amount}`).catch((error) => error.message));
