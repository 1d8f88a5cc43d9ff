import type { Env } from "@pawl/guard";
import { tryReading, userFolder } from "./settings.js";

const BUILT_IN = ["github-mcp-server", "githubiq"];

/** The names of the MCP servers in the user's and the project's files. */
export function mcpServers(root: string, env: Env): string[] {
  const files = [
    `${userFolder(env)}/mcp-config.json`,
    `${root}/.mcp.json`,
    `${root}/.github/mcp.json`,
  ];
  return [...new Set(files.flatMap((file) => Object.keys(tryReading(file).mcpServers ?? {})))];
}

/** The server and the tool in `SERVER-TOOL`. Either may hold a `-`, so the known servers decide. */
export function splitMcpName(
  joined: string,
  root: string,
  env: Env,
): { readonly server: string; readonly name: string } {
  const [server] = [...BUILT_IN, ...mcpServers(root, env)]
    .filter((each) => joined.startsWith(`${each.replace(/[^\w-]/g, "-")}-`))
    .sort((a, b) => b.length - a.length);
  if (server !== undefined) return { server, name: joined.slice(server.length + 1) };
  // It is a plugin's, or from a flag. A tool's name seldom mixes `_` and `-`.
  const last = joined.lastIndexOf("-");
  const cut = joined.includes("_", last) ? last : joined.indexOf("-");
  return { server: joined.slice(0, cut), name: joined.slice(cut + 1) };
}
