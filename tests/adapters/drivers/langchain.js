import { gateTools } from "gatewright/langchain";
import * as langchain from "langchain";
import { driverOf, optionsOf, payTool } from "./langchain-parts.js";

export const { start, resume, say, changeArguments } = driverOf((host, model, checkpointer) => {
  const { middleware } = gateTools(optionsOf(host));
  const tools = [payTool(host.pay ?? String, host.schema)];
  return { graph: langchain.createAgent({ model, tools, middleware: [middleware], checkpointer }) };
}, "model_request");
