import type { ProxyOptions, RunningProxy } from "./serve.js";

/** Starts a stdio MCP server behind the guard of a repository that uses Pawl. The MCP SDK is loaded only now. */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  return (await import("./serve.js")).serve(options);
}
