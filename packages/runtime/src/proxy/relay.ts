import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { messageOf, PawlError, type ToolCall } from "@pawl/core";
import type { ProxyGuard } from "./proxy-guard.js";
import { localPath, type ServerFacts } from "./server-facts.js";

/** The two ends of a relay, and what stands between them. */
export interface Ends {
  readonly client: Transport;
  readonly server: Transport;
  readonly guard: ProxyGuard;
  readonly facts: ServerFacts;
}

/** Carries messages both ways. Calls go through the guard; everything else goes as it came. */
export class Relay {
  readonly #ends: Ends;
  /** The method of each request that the server has yet to answer. */
  readonly #pending = new Map<RequestId, string>();

  constructor(ends: Ends) {
    this.#ends = ends;
  }

  /** Handles one message from the client. Call it for one message at a time, in order. */
  async fromClient(message: JSONRPCMessage): Promise<void> {
    const { client, server, guard, facts } = this.#ends;
    if ("result" in message) facts.hearClient(message.result);
    if (!("method" in message)) return server.send(message);
    if ("id" in message) {
      const refusal = await this.#admit(message);
      return refusal === undefined ? server.send(message) : client.send(refusal);
    }
    // With no id there is nobody to deny, and a careless server would run it all the same.
    if (message.method === "tools/call") return;
    await server.send(message);
    // A cancelled call is never answered, and must not stay open for ever.
    if (message.method === "notifications/cancelled")
      await guard.after(callId(message.params?.requestId));
  }

  /** Handles one message from the server. Call it for one message at a time, in order. */
  async fromServer(message: JSONRPCMessage): Promise<void> {
    const { client, guard, facts } = this.#ends;
    if ("method" in message || message.id === undefined) return client.send(message);
    const method = this.#pending.get(message.id) ?? "";
    if ("result" in message) facts.hearServer(method, message.result);
    const repair = method === "tools/call" ? await guard.after(callId(message.id)) : undefined;
    this.#pending.delete(message.id);
    return client.send(repair === undefined ? message : withRepair(message, repair));
  }

  /** Gives the answer to a request that must not reach the server. */
  async #admit(request: JSONRPCRequest): Promise<JSONRPCResponse | undefined> {
    const { id, method } = request;
    const { guard, facts } = this.#ends;
    try {
      // Otherwise the answer to one request could pass for the end of another.
      if (this.#pending.has(id)) throw new PawlError(`The id ${callId(id)} is still in use.`);
      const call = callOf(request, facts);
      const denial = call && (await guard.before(callId(id), call, facts.folders));
      if (denial === undefined) {
        this.#pending.set(id, method);
        return undefined;
      }
      if (method !== "tools/call") return failure(id, denial);
      // A tool's error is shown to the model, where a protocol error may not be.
      return { jsonrpc: "2.0", id, result: { content: [text(denial)], isError: true } };
    } catch (error) {
      return failure(id, `Pawl did not pass this request on. ${messageOf(error)}`);
    }
  }
}

function callOf(request: JSONRPCRequest, facts: ServerFacts): ToolCall | undefined {
  const { method, params } = request;
  if (method === "tools/call") {
    const call = CallToolRequestSchema.safeParse(request).data?.params;
    if (call !== undefined) return facts.call(call.name, call.arguments ?? {});
    throw new PawlError("A tool call needs a `name`, and its `arguments` must be an object.");
  }
  // A resource is another way to read a held-out file.
  const path = method === "resources/read" ? localPath(String(params?.uri)) : undefined;
  return path === undefined
    ? undefined
    : { kind: "file", tool: method, cwd: "/", reads: [{ path }] };
}

function withRepair(response: JSONRPCResponse, repair: string): JSONRPCResponse {
  if ("error" in response) {
    const message = `${response.error.message}\n\n${repair}`;
    return { ...response, error: { ...response.error, message } };
  }
  const content = [response.result.content ?? [], text(repair)].flat();
  return { ...response, result: { ...response.result, content, isError: true } };
}

function failure(id: RequestId, message: string): JSONRPCResponse {
  return { jsonrpc: "2.0", id, error: { code: ErrorCode.InvalidRequest, message } };
}

function text(content: string): object {
  return { type: "text", text: content };
}

// The ids 1 and "1" are different requests.
function callId(id: unknown): string {
  return JSON.stringify(id ?? null);
}
