import type { Tokens } from "@pawl/core";
import type { OpenAI } from "openai";
import {
  type Chat,
  type ChatSetup,
  LONGEST_REPLY,
  refusal,
  type Stop,
  toolUseOf,
} from "./vendor.js";

/** A conversation over Chat Completions, which many servers besides OpenAI's speak. */
export function completionsChat(client: OpenAI, { model, prompt, tools }: ChatSetup): Chat {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: prompt }];
  const toolUse = tools.length > 0 && {
    tools: tools.map(({ name, description, schema }) => {
      return { type: "function" as const, function: { name, description, parameters: schema } };
    }),
  };
  return {
    longestReply: LONGEST_REPLY,
    async send({ maxTokens, signal, onAccepted }) {
      const limits = { max_completion_tokens: maxTokens, stream_options: { include_usage: true } };
      const { choices, usage } = await client.chat.completions
        .stream({ model, messages, ...limits, ...toolUse }, { signal })
        .on("connect", onAccepted)
        .finalChatCompletion();
      const [choice] = choices;
      if (choice === undefined) throw new Error("the reply was empty");
      const { content, tool_calls = [] } = choice.message;
      const stop = stopOf(choice);
      if (stop.kind === "complete")
        messages.push({ role: "assistant", content, ...(tool_calls[0] && { tool_calls }) });
      const tokens = usage ? tokensOf(usage) : undefined;
      const calls = tool_calls.map(({ id, function: to }) => toolUseOf(id, to.name, to.arguments));
      return { text: content ?? "", calls, tokens, stop };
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

function stopOf({ finish_reason, message }: OpenAI.ChatCompletion.Choice): Stop {
  // Other servers have words of their own, also for a reply that ended well.
  const reason: string = finish_reason;
  if (message.refusal) return refusal(message.refusal);
  if (reason === "content_filter" || reason === "refusal") return refusal(reason);
  if (reason === "length") return { kind: "truncated" };
  return ["error", "abort", "model_length", "insufficient_system_resource"].includes(reason)
    ? { kind: "failed", problem: `the reply ended with ${reason}` }
    : { kind: "complete" };
}
