import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import { gateTools } from "gatewright/langgraph";
import { driverOf, optionsOf, payTool } from "./langchain-parts.js";

export function gatedPay(host) {
  return (host.gateTools ?? gateTools)([payTool(host.pay ?? String, host.schema)], optionsOf(host));
}

export const { build, start, resume, say, changeArguments } = driverOf((host, model, checkpointer) => {
  const { toolNode, isHalted, supersede } = gatedPay(host);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode("tools", toolNode)
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addConditionalEdges("tools", (state) => (isHalted(state) ? END : "model"))
    .compile({ checkpointer });
  return { graph, supersede };
}, "model");
