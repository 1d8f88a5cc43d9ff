import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { anthropic } from "./anthropic.js";
import type { Api, Conversation } from "./api.js";
import { gemini } from "./gemini.js";
import { openai } from "./openai.js";
import { openaiChat } from "./openai-chat.js";
import type { Call, Reply, Script, Step } from "./script.js";

/** A running scripted model. */
export interface Model {
  readonly url: string;
  /** Each tool call so far, with the output that the client sent back. */
  readonly calls: readonly Call[];
  /** The body of each request, to see what the model was told. */
  readonly requests: readonly unknown[];
  unusedSteps(): number;
  /** Stops the server, then throws what a step threw, so that its assertions count. */
  close(): Promise<void>;
}

interface State {
  readonly queues: ReadonlyMap<string, Step[]>;
  readonly calls: Call[];
  readonly requests: unknown[];
  readonly aside: NonNullable<Script["aside"]>;
}

const APIS: readonly Api<unknown>[] = [anthropic, openai, openaiChat, gemini];
const USAGE = { input: 1000, output: 100, cached: 0 };
const MAIN = "";

/** Serves a script on a free loopback port, in the formats of Anthropic, OpenAI and Gemini. */
export async function startModel(script: Script | readonly Step[]): Promise<Model> {
  const {
    steps,
    subagents,
    aside = () => ({ text: "ok" }),
  }: Script = "steps" in script ? script : { steps: script };
  const threads = Object.entries({ ...subagents, [MAIN]: steps });
  const queues = new Map(threads.map(([marker, queue]) => [marker, [...queue]]));
  const state: State = { queues, calls: [], requests: [], aside };
  const failures: unknown[] = [];
  const server = createServer((request, response) => {
    serve(state, request, response).catch((error: unknown) => {
      // A client that is killed mid-request is no fault of the script.
      if (request.complete) failures.push(error);
      fail(response, 400);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls: state.calls,
    requests: state.requests,
    unusedSteps: () => [...queues.values()].reduce((sum, queue) => sum + queue.length, 0),
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
      if (failures.length > 0) throw failures[0];
    },
  };
}

async function serve(
  state: State,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const sent = await text(request);
  const [path = ""] = (request.url ?? "").split("?");
  if (/count_?tokens$/i.test(path)) return send(response, { input_tokens: 100, totalTokens: 100 });
  const api = APIS.find(({ matches }) => matches(path));
  if (api === undefined || sent === "") return fail(response, 404);

  const body: unknown = JSON.parse(sent);
  const id = String(state.requests.push(body)).padStart(4, "0");
  const conversation = api.read(body);
  const thread = threadOf(state, conversation);
  recordResults(state.calls, conversation);
  const replies = conversation.isAgentTurn ? await nextTurn(state, thread) : [state.aside(sent)];
  const { status, usage, retryAfter, cutOff, error, headers = {} } = replies[0] ?? {};
  response.setHeaders(new Map(Object.entries(headers)));
  if (retryAfter !== undefined) response.setHeader("retry-after", retryAfter);
  if (status !== undefined) return fail(response, status, error);

  const parts = replies.map((reply, n) => ({ input: {}, ...reply, id: `toolu_${id}_${n}` }));
  for (const { id, tool, input } of parts) if (tool) state.calls.push({ id, tool, input, thread });
  const answer = api.write({ id, parts, usage: { ...USAGE, ...usage } }, body, path);
  send(response, cutOff && Array.isArray(answer) ? answer.slice(0, -2) : answer);
}

function threadOf({ queues }: State, { messages }: Conversation): string {
  const said = JSON.stringify(messages.filter(({ role }) => role === "user"));
  return [...queues.keys()].find((marker) => said.includes(marker)) ?? MAIN;
}

function recordResults(calls: readonly Call[], { results }: Conversation): void {
  for (const { id, ...result } of results) {
    // Gemini puts the tool's name before the id.
    const call = calls.find((made) => id.endsWith(made.id));
    if (call !== undefined && call.output === undefined) Object.assign(call, result);
  }
}

async function nextTurn(state: State, thread: string): Promise<Reply[]> {
  const step = state.queues.get(thread)?.shift() ?? { text: "done" };
  const turn = typeof step === "function" ? await step(state.calls) : step;
  return turn === undefined ? nextTurn(state, thread) : [turn].flat();
}

function send(response: ServerResponse, body: object, status = 200): void {
  const streams = Array.isArray(body);
  response.writeHead(status, {
    "content-type": streams ? "text/event-stream" : "application/json",
  });
  response.end(streams ? body.map(serverSentEvent).join("") : JSON.stringify(body));
}

function serverSentEvent(event: { readonly type?: string }): string {
  return `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}

function fail(response: ServerResponse, status: number, message = "scripted failure"): void {
  send(response, { type: "error", error: { type: "api_error", message } }, status);
}
