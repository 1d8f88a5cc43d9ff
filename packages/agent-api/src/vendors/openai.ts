import { messageOf } from "@pawl/core";
import { proxiedFetch } from "@pawl/http";
import type { OpenAI } from "openai";
import { completionsChat } from "./openai-chat.js";
import { responsesChat } from "./openai-responses.js";
import { type Chat, type ChatSetup, rethrow, type Vendor } from "./vendor.js";

/** OpenAI, and the many servers that speak one of its APIs. */
export const openai: Vendor = {
  name: "openai-api",
  id: "openai",
  defaultModel: "gpt-4o",
  keyVariable: "OPENAI_API_KEY",
  // The next major version needs Node 22.
  sdk: "openai@6",
  async load() {
    const { OpenAI } = await import("openai").catch(rethrow);
    return (setup) => {
      const baseURL = setup.env.OPENAI_BASE_URL || null;
      const fetch = proxiedFetch(setup.env);
      return chat(new OpenAI({ apiKey: setup.key, baseURL, fetch, maxRetries: 0 }), setup);
    };
  },
};

function chat(client: OpenAI, setup: ChatSetup): Chat {
  if (setup.api === "chat-completions") return completionsChat(client, setup);
  const isOpenai = /(^|\.)api\.openai\.com$/.test(URL.parse(client.baseURL)?.hostname ?? "");
  if (setup.api === "responses" || isOpenai) return responsesChat(client, setup);
  return orWhereTold(completionsChat(client, setup), responsesChat(client, setup));
}

/** A gateway to OpenAI passes on its answer that the model takes tools only at `/v1/responses`. */
function orWhereTold(completions: Chat, responses: Chat): Chat {
  let chosen: Chat | undefined;
  return {
    get longestReply() {
      return (chosen ?? completions).longestReply;
    },
    async send(request) {
      if (chosen !== undefined) return chosen.send(request);
      try {
        const reply = await completions.send(request);
        chosen = completions;
        return reply;
      } catch (error) {
        if (!messageOf(error).includes("v1/responses")) throw error;
        chosen = responses;
        return chosen.send(request);
      }
    },
    answer: (results) => chosen?.answer(results),
    say: (text) => chosen?.say(text),
  };
}
