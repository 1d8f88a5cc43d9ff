import * as z from "zod";
import { count, outsidePath, passedVariable, text } from "../fields.js";

const dollars = z.number().min(0);

const price = z.strictObject({
  input: dollars.describe("Dollars per million tokens of input."),
  output: dollars.describe("Dollars per million tokens of output."),
  cache_read: dollars
    .optional()
    .describe("The price of input that is read from a cache. By default, it is `input`."),
  cache_write: dollars
    .optional()
    .describe("The price of input that is written to a cache. By default, it is 1.25 × `input`."),
});

/** The `[agent]` table. */
export const agent = z
  .strictObject({
    adapter: text
      .default("mock")
      .describe(
        "Which agent to run: a client by its name, or `claude-api`, `openai-api`, `command` or `mock`.",
      ),
    command: text
      .optional()
      .describe("For the `command` adapter: a program that takes the prompt on stdin."),
    model: text.optional().describe("The model. By default, the adapter chooses."),
    max_cost_usd: z.number().min(0).default(10).describe("The most that one run may spend."),
    max_tool_calls: count.default(25).describe("The most tool calls in a tick of an API adapter."),
    openai_api: z
      .enum(["responses", "chat-completions"])
      .optional()
      .describe(
        "The API that `openai-api` speaks. By default, Responses to OpenAI and Chat Completions to other servers.",
      ),
    args: z.array(z.string()).default([]).describe("More arguments for the agent's program."),
    use_api_key: z
      .boolean()
      .default(false)
      .describe(
        "Whether a client is given your API key. It then bills the API, and not your login.",
      ),
    env: z
      .array(passedVariable)
      .default([])
      .describe("The names of secret variables to give the agent. The gates do not get them."),
    readable: z
      .array(outsidePath)
      .default([])
      .describe("Hidden paths that a confined agent may read. The gates do not see them."),
    writable: z
      .array(outsidePath)
      .default([])
      .describe("Paths outside the workspace that a confined agent may read and write."),
    prices: z
      .record(text, price)
      .default({})
      .describe(
        "The price of a model that Pawl does not know, or whose price has changed. Use 0 for a model that is free.",
      ),
  })
  .describe("The agent that `pawl run` drives.");
