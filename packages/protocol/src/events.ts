import { resolve } from "node:path";
import type { ToolCall } from "@pawl/core";
import type { GuardEvent } from "@pawl/guard";
import { agentOf, type Request } from "./requests.js";

/**
 * The guard's event for a request.
 *
 * @param folder Where Pawl was started.
 */
export function eventOf(request: Request, folder: string): GuardEvent {
  const { session, attended = false } = request;
  const agent = agentOf(request);
  const projectDir = resolve(folder, request.root ?? "");
  const source = { session, agent, projectDir, cwd: resolve(projectDir, request.cwd ?? "") };
  switch (request.method) {
    case "start":
      return { ...source, type: agent === undefined ? "session-start" : "subagent-start" };
    case "prompt":
      return { ...source, type: "turn-start" };
    case "before": {
      const call = callOf(request.call, source.cwd);
      const { callId } = request;
      return { ...source, type: "before-call", callId, call, attended, cannotAsk: !attended };
    }
    case "after":
      return { ...source, type: "after-call", callId: request.callId, task: request.task };
    case "cancel":
      return { ...source, type: "calls-ended", callIds: [request.callId] };
    case "usage":
      return { ...source, type: "tokens", tokens: request.tokens, attended };
    case "stop": {
      const { words, runningTasks = [] } = request;
      return { ...source, type: "stop", attended, words, runningTasks };
    }
    case "end":
      return { ...source, type: "session-end" };
  }
}

function callOf(given: Extract<Request, { method: "before" }>["call"], cwd: string): ToolCall {
  if (given.kind !== "file") return { tool: given.kind, ...given, cwd };
  const { writes = [], deletes = [], reads = [] } = given;
  const verb = (writes.length > 0 && "write") || (deletes.length > 0 && "delete") || "read";
  return {
    kind: "file",
    tool: given.tool ?? verb,
    cwd,
    // The rules on content read `text`, which the replacements spell out.
    writes: writes.map((each) => ({
      text: each.replacements?.map((replacement) => replacement.new).join("\n"),
      ...each,
    })),
    deletes: deletes.map((each) => ({ ...each, tree: true })),
    reads: reads.map((each) => ({ ...each, tree: true })),
  };
}
