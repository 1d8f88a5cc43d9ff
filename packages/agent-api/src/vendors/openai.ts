import type { Tokens } from "@pawl/core";
import type { OpenAI } from "openai";
import { type Chat, type ChatSetup, rethrow, type ToolUse, type Vendor } from "./vendor.js";

/** OpenAI's Chat Completions API, which many other services also speak. */
export const openai: Vendor = {
  name: "openai-api",
  defaultModel: "gpt-4o",
  keyVariable: "OPENAI_API_KEY",
  // The next major version needs Node 22.
  sdk: "openai@6",
  async load() {
    const { OpenAI } = await import("openai").catch(rethrow);
    return (setup) => {
      const baseURL = setup.env.OPENAI_BASE_URL || null;
      return chat(new OpenAI({ apiKey: setup.key, baseURL, maxRetries: 0 }), setup);
    };
  },
};

function chat(client: OpenAI, { model, prompt, tools }: ChatSetup): Chat {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: prompt }];
  const toolUse = tools.length > 0 && {
    tools: tools.map(({ name, description, schema }) => {
      return { type: "function" as const, function: { name, description, parameters: schema } };
    }),
  };
  return {
    async send({ maxTokens, signal, onAccepted }) {
      const limits = { max_completion_tokens: maxTokens, stream_options: { include_usage: true } };
      const { choices, usage } = await client.chat.completions
        .stream({ model, messages, ...limits, ...toolUse }, { signal })
        .on("connect", onAccepted)
        .finalChatCompletion();
      const [choice] = choices;
      if (choice === undefined) throw new Error("the reply was empty");
      const { content, tool_calls = [] } = choice.message;
      const truncated = choice.finish_reason === "length";
      if (!truncated)
        messages.push({ role: "assistant", content, ...(tool_calls[0] && { tool_calls }) });
      const tokens = usage ? tokensOf(usage) : undefined;
      return { text: content ?? "", calls: tool_calls.map(toolUseOf), tokens, truncated };
    },
    answer(results) {
      for (const { id, text } of results)
        messages.push({ role: "tool", tool_call_id: id, content: text });
    },
    say: (content) => void messages.push({ role: "user", content }),
  };
}

// Here `prompt_tokens` includes those that the cache read or wrote.
function tokensOf(usage: OpenAI.CompletionUsage): Tokens {
  const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
  const cacheWrite = usage.prompt_tokens_details?.cache_write_tokens ?? 0;
  const input = usage.prompt_tokens - cacheRead - cacheWrite;
  return { input, output: usage.completion_tokens, cacheRead, cacheWrite };
}

function toolUseOf({
  id,
  function: called,
}: OpenAI.ChatCompletionMessageFunctionToolCall): ToolUse {
  try {
    return { id, name: called.name, input: JSON.parse(called.arguments) };
  } catch {
    // The tool's schema refuses it, and the model is told.
    return { id, name: called.name, input: called.arguments };
  }
}
