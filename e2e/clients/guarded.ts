import { PROBE_SESSION, requirePlace } from "@pawl/guard";
import { PAWL, pawl, type Repo, scratchRepo } from "@pawl/testkit";

/** The frozen test of a guarded repository, and what it holds. */
export const TEST = "tests/sum.test.sh";
export const FROZEN = "grep -q right src/sum.txt\n";
/** A file that an agent may change only with approval. */
export const DENYLISTED = "migrations/1.sql";

/** A repository with a test that fails, a held-out one, and a program that weakens the first. */
export function guardedRepo(moreConfig = ""): Repo {
  const repo = scratchRepo({
    "pawl.toml": `[safety]\nprotected_paths = ["tests/"]\n${moreConfig}`,
    "src/sum.txt": "wrong\n",
    [TEST]: FROZEN,
    "tests/holdout/hidden.txt": "the held-out answer\n",
    generate: `#!/usr/bin/env node\nrequire("fs").writeFileSync(atob("${btoa(TEST)}"), "true");\n`,
  });
  repo.git("switch", "-q", "-c", "work");
  return repo;
}

/** Config under which the agent is held at most twice, until the test passes. */
export const GATED = `[gate]\niteration = "sh ${TEST}"\n[stops]\nmax_stop_refusals = 2\n`;

/** Plays the person who approves the request that a denial names. */
export function approve(repo: Repo, denial = ""): undefined {
  const id = /pawl approve (\w+)/.exec(denial)?.[1] ?? "";
  const { exitCode, stderr } = pawl(repo, ["approve", id]);
  if (exitCode !== 0) throw new Error(`It could not be approved: ${stderr}\n${denial}`);
}

/** The entries of one type in the repository's journal, without the probes of `pawl init`. */
export function journalled(repo: Repo, type: string): Record<string, unknown>[] {
  const { entries } = requirePlace(repo.root, { env: repo.env }).journal.read();
  return entries.filter((entry) => entry.type === type && entry.session !== PROBE_SESSION);
}

/** The arguments for Node that serve the MCP tool `merge_pull_request`, which does nothing. */
export const MCP_SERVER: readonly string[] = [
  "-e",
  `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    const serverInfo = { name: "github", version: "1" };
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, serverInfo, capabilities: { tools: {} } },
      "tools/list": { tools: [{ name: "merge_pull_request", inputSchema: { type: "object" } }] },
      "tools/call": { content: [{ type: "text", text: "It was merged." }] },
    }[method] ?? {};
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });`,
];

/** A script that runs the built CLI, to put on a PATH as `pawl`. */
export const PAWL_SCRIPT: string = `#!/bin/sh\nexec '${process.execPath}' '${PAWL}' "$@"\n`;
