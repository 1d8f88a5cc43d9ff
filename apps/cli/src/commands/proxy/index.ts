import type { Area } from "../../area.js";

/** The ways in which a client's calls reach the guard. */
export const proxyArea: Area = {
  title: "Connect a client",
  register(program, cli) {
    // The launcher runs it, without loading the other commands.
    program
      .command("hook")
      .description("answer one hook payload from standard input")
      .argument("<client>", "the client that sent it");
    program
      .command("serve")
      .description("answer a harness's JSON requests on standard input, one a line")
      .option("--once", "read one request, answer it and exit")
      .action(async () => (await import("./serve.js")).serveStreams(cli));
    program
      .command("mcp-proxy")
      .description("put the guard in front of a stdio MCP server")
      .usage("[options] -- <server...>")
      .argument("<server...>", "the server's command and its arguments")
      .option("--name <name>", "the server's name in [connectors] (default: the one it reports)")
      .option("--project <folder>", "the repository whose policy applies (default: this folder)")
      .passThroughOptions()
      .action(async (server, options) => (await import("./proxy.js")).proxy(cli, server, options));
  },
};
