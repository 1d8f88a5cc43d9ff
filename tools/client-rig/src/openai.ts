import { type Answer, type Api, type Output, textOf } from "./api.js";
import type { Reply } from "./script.js";

interface Body {
  readonly tools?: readonly unknown[];
  readonly input: readonly { role?: string; call_id?: string; output?: Output }[];
}

/** OpenAI's Responses API, streamed. */
export const openai: Api<Body> = {
  matches: (path) => path === "/v1/responses",

  read({ input, tools }) {
    const results = input.flatMap(({ call_id: id, output }) => {
      return id === undefined || output === undefined ? [] : { id, output: textOf(output) };
    });
    // Codex may list its tools among the input.
    return { isAgentTurn: tools !== undefined || input.length > 1, messages: input, results };
  },

  write({ id, parts, usage: { input, output, cached } }) {
    const usage = {
      input_tokens: input + cached,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input + cached + output,
    };
    const response = { id: `resp_${id}` };
    const items = parts.flatMap((part) => [...reasoningOf(part), itemOf(part)]);
    const { status, ...details } = endOf(parts.at(-1) ?? {});
    return [
      { type: "response.created", response },
      ...items.map((item) => ({ type: "response.output_item.done", item })),
      {
        type: `response.${status}`,
        response: { ...response, status, output: items, usage, ...details },
      },
    ];
  },
};

function endOf({ truncated, stop, failure }: Reply): { status: string; [detail: string]: unknown } {
  if (failure) return { status: "failed", error: { code: failure, message: "scripted failure" } };
  const reason = truncated ? "max_output_tokens" : stop;
  return reason
    ? { status: "incomplete", incomplete_details: { reason } }
    : { status: "completed" };
}

function reasoningOf({ id, reasoning }: Answer["parts"][number]): object[] {
  if (reasoning === undefined) return [];
  return [{ type: "reasoning", id: `rs_${id}`, summary: [], encrypted_content: reasoning }];
}

function itemOf({ id, tool, input, namespace, text, refused }: Answer["parts"][number]): object {
  if (tool === undefined) {
    const content = [refused ? { type: "refusal", refusal: text } : { type: "output_text", text }];
    return { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content };
  }
  const call = { call_id: id, name: tool, namespace };
  return typeof input === "string"
    ? { type: "custom_tool_call", ...call, input }
    : { type: "function_call", ...call, arguments: JSON.stringify(input) };
}
