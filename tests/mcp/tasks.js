// A server of the official SDK 1 whose one tool is a task, which ends as its arguments say.

import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const capabilities = { tasks: { cancel: {}, requests: { tools: { call: {} } } } };
const server = new McpServer({ name: "tasks", version: "1" }, { capabilities, taskStore: new InMemoryTaskStore() });
server.experimental.tasks.registerToolTask(
  "work",
  { inputSchema: { ends: z.string() }, execution: { taskSupport: "required" } },
  {
    async createTask({ ends }, { taskStore }) {
      const task = await taskStore.createTask({ ttl: null, pollInterval: 100 });
      const result = { content: [{ type: "text", text: `it ended ${ends}` }], isError: ends !== "well" };
      const finish = () => taskStore.storeTaskResult(task.taskId, ends === "failed" ? ends : "completed", result);
      if (ends !== "never") setTimeout(finish, 200);
      return { task };
    },
    getTask: (_, { taskId, taskStore }) => taskStore.getTask(taskId),
    getTaskResult: (_, { taskId, taskStore }) => taskStore.getTaskResult(taskId),
  },
);
await server.connect(new StdioServerTransport());
