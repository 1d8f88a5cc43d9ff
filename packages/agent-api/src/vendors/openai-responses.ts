import type { Tokens } from "@pawl/core";
import type { OpenAI } from "openai";
import {
  type Chat,
  type ChatSetup,
  LONGEST_REPLY,
  type Reply,
  refusal,
  type Stop,
  toolUseOf,
} from "./vendor.js";

type Response = OpenAI.Responses.Response;

// The room that OpenAI advises for reasoning and the answer together.
const LONGEST_REASONED_REPLY = 25_000;

/**
 * A conversation over the Responses API. OpenAI stores none of it, so each request carries every
 * earlier item, with the model's reasoning in encrypted form.
 */
export function responsesChat(client: OpenAI, { model, prompt, tools }: ChatSetup): Chat {
  const input: OpenAI.Responses.ResponseInput = [{ role: "user", content: prompt }];
  const reasons = !/^(ft:|chat)?gpt-[34]/.test(model);
  const reasoning = reasons && { include: ["reasoning.encrypted_content" as const] };
  // Strict mode would make every optional field required.
  const toolUse = tools.length > 0 && {
    tools: tools.map(({ name, description, schema: parameters }) => {
      return { type: "function" as const, name, description, parameters, strict: false };
    }),
  };
  return {
    longestReply: reasons ? LONGEST_REASONED_REPLY : LONGEST_REPLY,
    async send({ maxTokens, signal, onAccepted }) {
      const body = { model, input, max_output_tokens: maxTokens, ...reasoning, ...toolUse };
      const events = await client.responses.create(
        { ...body, store: false, stream: true },
        { signal },
      );
      onAccepted();
      const response = await responseFrom(events);
      const reply = replyOf(response);
      if (reply.stop.kind === "complete") input.push(...(response.output as typeof input));
      return reply;
    },
    answer(results) {
      for (const { id, text } of results)
        input.push({ type: "function_call_output", call_id: id, output: text });
    },
    say: (content) => void input.push({ role: "user", content }),
  };
}

/** The response that a stream ends with. A failure of the service is thrown, with its code. */
async function responseFrom(
  events: AsyncIterable<OpenAI.Responses.ResponseStreamEvent>,
): Promise<Response> {
  const items: Response["output"] = [];
  for await (const event of events) {
    switch (event.type) {
      case "response.output_item.done":
        items.push(event.item);
        break;
      case "response.completed":
      case "response.incomplete":
        return { ...event.response, output: items.length > 0 ? items : event.response.output };
      case "response.failed":
      case "error": {
        const error = event.type === "error" ? event : event.response.error;
        throw Object.assign(new Error(error?.message ?? "it failed"), { code: error?.code });
      }
    }
  }
  throw new Error("the stream ended early");
}

function replyOf(response: Response): Reply {
  const { output, usage } = response;
  const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
  const refused = parts.find((part) => part.type === "refusal");
  return {
    text: parts.flatMap((part) => (part.type === "output_text" ? part.text : [])).join("\n"),
    calls: output
      .filter((item) => item.type === "function_call")
      .map((call) => toolUseOf(call.call_id, call.name, call.arguments)),
    tokens: usage ? tokensOf(usage) : undefined,
    stop: refused ? refusal(refused.refusal) : stopOf(response),
  };
}

function stopOf({ status = "completed", incomplete_details: details }: Response): Stop {
  if (status === "completed") return { kind: "complete" };
  if (details?.reason === "max_output_tokens") return { kind: "truncated" };
  if (details?.reason === "content_filter") return refusal(details.reason);
  return { kind: "failed", problem: `the reply ended as ${details?.reason ?? status}` };
}

// `input_tokens` includes those that the cache read or wrote, and `output_tokens` the reasoning.
function tokensOf(usage: OpenAI.Responses.ResponseUsage): Tokens {
  const cacheRead = usage.input_tokens_details?.cached_tokens ?? 0;
  const cacheWrite = usage.input_tokens_details?.cache_write_tokens ?? 0;
  const input = usage.input_tokens - cacheRead - cacheWrite;
  return { input, output: usage.output_tokens, cacheRead, cacheWrite };
}
