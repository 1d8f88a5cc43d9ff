import type { Anthropic } from "@anthropic-ai/sdk";
import { proxiedFetch } from "@pawl/http";
import {
  type Chat,
  type ChatSetup,
  LONGEST_REPLY,
  type Reply,
  refusal,
  rethrow,
  type Stop,
  type Vendor,
} from "./vendor.js";

/** Anthropic's Messages API. */
export const anthropic: Vendor = {
  name: "claude-api",
  id: "anthropic",
  defaultModel: "claude-opus-4-8",
  keyVariable: "ANTHROPIC_API_KEY",
  sdk: "@anthropic-ai/sdk@1",
  async load() {
    const { Anthropic } = await import("@anthropic-ai/sdk").catch(rethrow);
    return (setup) => {
      const account = {
        apiKey: setup.key,
        authToken: null,
        fetch: proxiedFetch(setup.env),
        baseURL: setup.env.ANTHROPIC_BASE_URL || null,
      };
      return chat(new Anthropic({ ...account, maxRetries: 0, openTelemetry: false }), setup);
    };
  },
};

function chat(client: Anthropic, { model, prompt, tools }: ChatSetup): Chat {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: prompt }];
  // Each request of a tool loop repeats the one before, so caching pays. A judge asks only once.
  const toolUse = tools.length > 0 && {
    cache_control: { type: "ephemeral" } as const,
    tools: tools.map(({ name, description, schema }) => {
      return { name, description, input_schema: { ...schema, type: "object" as const } };
    }),
  };
  return {
    longestReply: LONGEST_REPLY,
    async send({ maxTokens, signal, onAccepted }) {
      const body = { model, messages, max_tokens: maxTokens, ...toolUse };
      const message = await client.messages
        .stream(body, { signal })
        .on("connect", onAccepted)
        .finalMessage();
      const reply = replyOf(message);
      if (reply.stop.kind !== "truncated")
        messages.push({ role: "assistant", content: message.content });
      return reply;
    },
    answer(results) {
      const content = results.map(({ id, text, isError }) => {
        return { type: "tool_result" as const, tool_use_id: id, content: text, is_error: isError };
      });
      messages.push({ role: "user", content });
    },
    say: (content) => void messages.push({ role: "user", content }),
  };
}

function replyOf(message: Anthropic.Message): Reply {
  const { content, usage } = message;
  return {
    text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
    calls: content.filter((block) => block.type === "tool_use"),
    stop: stopOf(message),
    // Here `input_tokens` counts only what the cache had no part in.
    tokens: {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
    },
  };
}

function stopOf({ stop_reason: reason, stop_details: details }: Anthropic.Message): Stop {
  switch (reason) {
    case "end_turn":
    case "tool_use":
    case "stop_sequence":
    case null:
      return { kind: "complete" };
    case "pause_turn":
      return { kind: "paused" };
    case "max_tokens":
      return { kind: "truncated" };
    case "refusal":
      return refusal(details?.explanation ?? details?.category);
    case "model_context_window_exceeded":
      return { kind: "failed", problem: "the conversation is too long for the model" };
    default:
      return { kind: "failed", problem: `the reply ended with ${reason}` };
  }
}
