const ANSWERS = {
  read: "allow",
  read_text_file: "allow",
  wipe: { verdict: "deny", reason: "it wipes" },
  push: { verdict: "ask", approvers: ["group:release"] },
  refund: { verdict: "ask", approvals: 2 },
  brief: { verdict: "ask", expiresInMs: 1 },
};

export default ({ tool }) => ANSWERS[tool] ?? "abstain";
