import { type Answer, type Api, type Output, textOf } from "./api.js";

interface Block {
  readonly tool_use_id?: string;
  readonly content?: Output;
  readonly is_error?: boolean;
}

interface Body {
  readonly model: string;
  readonly stream?: boolean;
  readonly tools?: readonly unknown[];
  readonly messages: readonly { readonly role: string; readonly content: string | Block[] }[];
}

/** Anthropic's Messages API. */
export const anthropic: Api<Body> = {
  matches: (path) => path === "/v1/messages",

  read({ messages, tools = [] }) {
    const blocks = messages.flatMap(({ content }) => (typeof content === "string" ? [] : content));
    const results = blocks.flatMap(({ tool_use_id: id, content, is_error }) => {
      return id === undefined ? [] : { id, output: textOf(content), isError: is_error === true };
    });
    return { isAgentTurn: tools.length > 0, messages, results };
  },

  write({ id, parts, usage: { input, output, cached } }, { model, stream }) {
    const ended = parts.some(({ tool }) => tool) ? "tool_use" : "end_turn";
    const { truncated, refused, stop = ended } = parts.at(-1) ?? {};
    const stop_reason = truncated ? "max_tokens" : refused ? "refusal" : stop;
    const usage = { input_tokens: input, output_tokens: output, cache_read_input_tokens: cached };
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model, usage };
    if (!stream) return { ...message, content: parts.map(blockOf), stop_reason };
    return [
      { type: "message_start", message: { ...message, content: [], stop_reason: null } },
      ...parts.flatMap(blockEvents),
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: output } },
      { type: "message_stop" },
    ];
  },
};

function blockOf({ id, tool, input, text }: Answer["parts"][number]): object {
  return tool ? { type: "tool_use", id, name: tool, input } : { type: "text", text };
}

function blockEvents(part: Answer["parts"][number], index: number): object[] {
  const delta = part.tool
    ? { type: "input_json_delta", partial_json: JSON.stringify(part.input) }
    : { type: "text_delta", text: part.text };
  const empty = blockOf({ ...part, input: {}, text: "" });
  return [
    { type: "content_block_start", index, content_block: empty },
    { type: "content_block_delta", index, delta },
    { type: "content_block_stop", index },
  ];
}
