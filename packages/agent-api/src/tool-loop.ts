import type { AgentOutcome } from "@pawl/loop";
import { type Conversation, interruption, nextReply } from "./conversation.js";
import type { Reply, ToolResult, ToolUse } from "./vendors/vendor.js";

/** How a conversation ended, and the model's last words. */
export interface Ending {
  readonly outcome: AgentOutcome;
  readonly text: string;
}

const FINISHED = { kind: "finished" } as const;
const TRUNCATED =
  "Your last reply reached the length limit and was dropped, and none of its tool calls ran. " +
  "Work in smaller steps.";

/** Lets the model call tools, one at a time, until it stops or has made `maxCalls` calls. */
export async function runToolLoop(
  conversation: Conversation,
  useTool: (use: ToolUse) => Promise<ToolResult>,
  maxCalls: number,
): Promise<Ending> {
  const { chat, meter, call } = conversation;
  let text = "";
  for (let left = maxCalls; left > 0; ) {
    const reply = await nextReply(conversation);
    if ("kind" in reply) return { outcome: reply, text };
    text = reply.text || text;
    const { kind } = reply.stop;
    if (kind === "truncated") {
      chat.say(TRUNCATED);
      meter.add(TRUNCATED);
    }
    if (kind === "truncated" || (kind === "paused" && reply.calls.length === 0)) {
      left -= 1;
      if (left === 0) return { outcome: unfinished(reply), text };
      continue;
    }
    if (reply.calls.length === 0) return { outcome: FINISHED, text };

    const results: ToolResult[] = [];
    for (const use of reply.calls.slice(0, left)) {
      results.push(await useTool(use));
      const stopped = interruption(conversation);
      if (stopped !== undefined) return { outcome: stopped, text };
    }
    chat.answer(results);
    meter.add(JSON.stringify(results));
    left -= results.length;
  }
  call.report(`reached the limit of ${maxCalls} tool calls in a tick`);
  return { outcome: FINISHED, text };
}

/** Asks once. Half an answer could hold a verdict that the rest would have taken back. */
export async function askOnce(conversation: Conversation): Promise<Ending> {
  const reply = await nextReply(conversation);
  if ("kind" in reply) return { outcome: reply, text: "" };
  if (reply.stop.kind === "complete") return { outcome: FINISHED, text: reply.text };
  return { outcome: unfinished(reply), text: "" };
}

function unfinished({ stop }: Reply): AgentOutcome {
  const why = stop.kind === "paused" ? "was paused before its end" : "reached the length limit";
  return { kind: "failed", problem: `its answer ${why}` };
}
