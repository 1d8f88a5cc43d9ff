import { adapterContract, readRecordings } from "@pawl/guard/testing";
import { test } from "vitest";
import { installer } from "./index.js";

const recordings = readRecordings(new URL("../fixtures", import.meta.url));
const from = (name, fields) =>
  recordings.get(name, { session: "s", subagent: undefined, ...fields });
const call = (name, tool_input, more) =>
  from(`tool.execute.before-${name}`, { tool_input, ...more });

const client = {
  recordings,
  env: (root) => ({ OPENCODE_PROJECT_DIR: root }),
  payloads: {
    sessionStart: () => from("session.start"),
    shell: (command, workdir) => call("bash", { command, workdir }, { callID: `id of ${command}` }),
    afterShell: (command) => from("tool.execute.after", { callID: `id of ${command}` }),
    write: (filePath, content) => call("write", { filePath, content }),
    read: (filePath) => call("read", { filePath }),
    search: (path) => call("grep", { pattern: "held", path }),
    mcp: (server, tool, input) =>
      call("mcp", input, { tool: `${server}_${tool}`, servers: [server] }),
    tool: (tool) => call("mcp", {}, { tool }),
    // As from a client that stays up.
    stop: () => from("session.idle", { resumable: true }),
  },
  // The plugin throws for any exit but 0, which blocks a call. A hold it sends as a prompt.
  react({ exitCode, stdout, stderr }) {
    if (exitCode !== 0) return { action: "blocks", told: stderr };
    const { hold, message = "" } = JSON.parse(stdout || "{}");
    return hold ? { action: "blocks", told: hold } : { action: "proceeds", told: message };
  },
};

for (const { name, skip, run } of adapterContract(installer, client)) {
  test(name, { skip }, run);
}
