import { type Answer, type Api, type Output, textOf } from "./api.js";

interface Body {
  readonly model: string;
  readonly tools?: readonly unknown[];
  readonly stream_options?: { readonly include_usage?: boolean };
  readonly messages: readonly { role: string; tool_call_id?: string; content?: Output }[];
}

/** OpenAI's Chat Completions API, streamed. */
export const openaiChat: Api<Body> = {
  matches: (path) => path === "/v1/chat/completions",

  read({ messages, tools = [] }) {
    const results = messages.flatMap(({ tool_call_id: id, content }) => {
      return id === undefined ? [] : { id, output: textOf(content) };
    });
    return { isAgentTurn: tools.length > 0, messages, results };
  },

  write({ id, parts, usage: { input, output, cached } }, { model, stream_options }) {
    const chunk = { id: `chatcmpl-${id}`, object: "chat.completion.chunk", created: 0, model };
    const choice = (delta: object, finish_reason: string | null = null): object => {
      return { ...chunk, choices: [{ index: 0, delta, finish_reason }] };
    };
    const usage = {
      prompt_tokens: input + cached,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens: output,
      total_tokens: input + cached + output,
    };
    const finish = parts.some(({ tool }) => tool) ? "tool_calls" : "stop";
    const { truncated, stop = finish } = parts.at(-1) ?? {};
    return [
      choice({ role: "assistant" }),
      ...parts.map((part, index) => choice(deltaOf(part, index))),
      choice({}, truncated ? "length" : stop),
      ...(stream_options?.include_usage ? [{ ...chunk, choices: [], usage }] : []),
    ];
  },
};

function deltaOf(
  { id, tool, input, text, refused }: Answer["parts"][number],
  index: number,
): object {
  if (tool === undefined) return refused ? { refusal: text } : { content: text };
  const called = {
    name: tool,
    arguments: typeof input === "string" ? input : JSON.stringify(input),
  };
  return { tool_calls: [{ index, id, type: "function", function: called }] };
}
