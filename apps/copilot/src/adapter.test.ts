import { readRecordings } from "@pawl/guard/testing";
import { repoAt, scratchDir } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { adapter } from "./index.js";

const read = (folder) => readRecordings(new URL(folder, import.meta.url));
const own = read("../fixtures");
const claudes = read("../fixtures/claude-hooks");
const env = { HOME: "/home/user", COPILOT_PROJECT_DIR: "/repo" };
const callOf = (toolName, toolArgs, variables = env) =>
  adapter.decode(own.get("preToolUse-bash", { toolName, toolArgs }), variables).call;
const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** The variables of a client whose home holds these files. */
function homeWith(files) {
  const home = scratchDir();
  repoAt(home, home).write(files);
  return { ...env, COPILOT_HOME: home };
}

describe("a payload for Claude Code's hooks", () => {
  test.each(claudes.names)("%s is claimed, and is the same event as its own form", (name) => {
    expect(adapter.claims(claudes.get(name), env, "claude-code")).toBe(true);
    expect(adapter.decode(claudes.get(name), env)).toEqual(adapter.decode(own.get(name), env));
  });

  test.each(["claude-code", "codex", "gemini"])(
    "is not claimed from %s, though it has inherited Copilot's variables",
    (client) => {
      const theirs = read(`../../${client}/fixtures`);
      expect(
        theirs.names.filter((name) => adapter.claims(theirs.get(name), env, "claude-code")),
      ).toEqual([]);
    },
  );

  test.each(["create", "edit", "view", "apply_patch"])(
    "for %s is claimed by its arguments alone",
    (tool) => {
      const payload = claudes.get(`preToolUse-${tool}`, { timestamp: undefined });
      expect(adapter.claims(payload, {}, "claude-code")).toBe(true);
    },
  );

  test.each([
    ["a time", {}, {}, true],
    ["the variable", { timestamp: undefined }, env, true],
    ["neither", { timestamp: undefined }, {}, false],
    ["both, and an argument of Claude Code's", { tool_input: { file_path: "a" } }, env, true],
    ["one, and such an argument", { tool_input: { file_path: "a" } }, {}, false],
    ["one, and a permission mode", { permission_mode: "default" }, {}, false],
  ])("with %s", (_, fields, variables, isClaimed) => {
    const payload = claudes.get("preToolUse-bash", fields);
    expect(adapter.claims(payload, variables, "claude-code")).toBe(isClaimed);
  });

  test("is left to any other client whose hook it came to", () => {
    expect(adapter.claims(claudes.get("preToolUse-bash"), env, "tiny")).toBe(false);
  });

  test.each([[null], [7], [[]], [{}]])("%j is not claimed", (payload) => {
    expect(adapter.claims(payload, env, "claude-code")).toBe(false);
  });
});

describe("tools", () => {
  const patch = "*** Begin Patch\n*** Delete File: a\n*** End Patch\n";
  const replaced = [{ path: "a", text: "2", replacements: [{ old: "1", new: "2" }] }];

  test.each([
    ["bash", '{"command":"ls"}', { kind: "shell", command: "ls" }],
    ["edit", { path: "a", old_str: "1", new_str: "2" }, { writes: replaced }],
    ["edit", { path: "a", old_str: "1", new_str: "2", command: "view" }, { writes: replaced }],
    ["edit", { path: "a", old_str: "1", new_str: "2", input: patch }, { writes: replaced }],
    ["apply_patch", patch, { deletes: [{ path: "a" }] }],
    ["apply_patch", { input: patch }, { deletes: [{ path: "a" }] }],
    ["apply_patch", "no patch", { kind: "unknown" }],
    ["str_replace_editor", { command: "view", path: "a" }, { reads: [{ path: "a" }] }],
    [
      "str_replace_editor",
      { command: "create", path: "a", file_text: "1" },
      { writes: [{ path: "a", text: "1", placement: "whole" }] },
    ],
    [
      "str_replace_editor",
      { command: "insert", path: "a", new_str: "1" },
      { writes: [{ path: "a", text: "1" }] },
    ],
    ["view", { path: "link/../a" }, { reads: [{ path: "link/../a" }, { path: "a" }] }],
    ["glob", { pattern: "b/**", paths: "a" }, { reads: [{ path: "a/b/", namesOnly: true }] }],
    ["task", { prompt: "Go." }, { kind: "harmless", startsSubagent: true }],
    ["sql", { query: "select 1" }, { kind: "harmless" }],
    ["write_bash", { shellId: "0", input: "rm a" }, { kind: "unknown" }],
    ["constructor", {}, { kind: "unknown" }],
  ])("%s %j", (tool, input, call) => {
    expect(callOf(tool, input)).toMatchObject(call);
  });

  test.each([
    [{}, ["."], {}],
    [{ paths: [] }, ["."], {}],
    [{ path: "a" }, ["a"], {}],
    [{ path: "a", paths: ["b", "c"] }, ["b", "c"], {}],
    [{ paths: "a b" }, ["a b", "a", "b"], {}],
    [{ glob: "src/**/*.ts" }, ["."], { include: ["src/**/*.ts"] }],
    [{ glob: "!*.md", paths: "a" }, ["a"], { exclude: ["*.md"] }],
    [{ glob: "a/b/*.ts", paths: "a" }, ["a"], { include: ["*.ts"] }],
    [{ glob: "!b/*.ts", paths: "a" }, ["a"], {}],
    [{ glob: "{a/.env,b/*.ts}", paths: "a" }, ["a"], {}],
  ])("a search with %j reads %j", (input, folders, filter) => {
    const search = { pattern: "x", ignoreCase: false, shows: "name" };
    expect(callOf("rg", { pattern: "x", ...input }).reads).toEqual(
      folders.map((path) => ({ path, tree: true, filter, search })),
    );
  });

  test.each([
    ["github-mcp-server-merge_pull_request", "github-mcp-server", "merge_pull_request"],
    ["my-db-drop-table", "my-db", "drop-table"],
    ["my-db-eu-query", "my-db.eu", "query"],
    ["from-a-plugin-delete_item", "from-a-plugin", "delete_item"],
    ["docs-resolve-library-id", "docs", "resolve-library-id"],
  ])("%s is a tool of %s", (tool, server, name) => {
    const servers = JSON.stringify({ mcpServers: { "my-db": {}, "my-db.eu": {} } });
    const variables = homeWith({ "mcp-config.json": `\uFEFF${servers}\r\n` });
    expect(callOf(tool, {}, variables)).toMatchObject({ kind: "mcp", server, name });
  });
});

describe("events", () => {
  const session = own.get("sessionStart").sessionId;
  const transcript = `session-state/${session}/events.jsonl`;
  const result = (content) => ({ type: "tool.execution_complete", data: { result: { content } } });
  const started = (id) => result(`<command started in background with shellId: ${id}>`);

  test.each([
    "<system_notification>\nShell command has completed.\n</system_notification>",
    "You have not yet marked the task as complete using the task_complete tool.",
  ])("the client's own prompt starts no turn: %s", (prompt) => {
    expect(adapter.decode(own.get("userPromptSubmitted", { prompt }), env)).toBeUndefined();
  });

  test("a subagent works in its session, however deep it is", () => {
    const variables = homeWith({
      [transcript]: "",
      [`session-state/${session}/inuse.${process.ppid}.lock`]: "",
      "session-state/another/events.jsonl": "",
    });
    for (const parentAgentId of [session, "a-subagent"]) {
      const payload = own.get("preToolUse-bash-in-subagent", { parentAgentId });
      expect(adapter.decode(payload, variables)).toMatchObject({ session, agent: payload.agentId });
    }
    expect(adapter.decode(own.get("userPromptSubmitted-in-subagent"), env)).toBeUndefined();
  });

  test.each([
    ["<command started in detached background with shellId: web>", "web"],
    ["so far\n<command with shellId: 3 is still running after 30 seconds. Wait.>", "3"],
    ["<command started in background with shellId: 1>\n<shellId: 2 completed with exit code 0>"],
  ])("after %j the task is %s", (textResultForLlm, task) => {
    const payload = own.get("postToolUse-bash", { toolResult: { textResultForLlm } });
    expect(adapter.decode(payload, env).task).toBe(task);
  });

  test("a stop lists what still runs, and the session has not ended while anything does", () => {
    const variables = homeWith({
      [transcript]: `${lines(
        ...[started("before"), { type: "session.resume" }],
        ...[started("read"), result("out\n<shellId: read completed with exit code 0>")],
        ...[started("stopped"), result("<command with id: stopped stopped>")],
        started("told"),
        {
          type: "system.notification",
          data: { kind: { type: "shell_completed", shellId: "told" } },
        },
        ...["started", "completed"].map((type) => ({ type: `subagent.${type}`, agentId: "done" })),
        ...[started("shell"), { type: "subagent.started", agentId: "agent" }],
      )}{"type":"subagent.comp`,
    });
    const decode = (name, fields) => adapter.decode(own.get(name, fields), variables);

    expect(decode("agentStop", { transcriptPath: null }).runningTasks).toEqual(["shell", "agent"]);
    expect(decode("sessionEnd")).toBeUndefined();
    expect(decode("sessionEnd", { reason: "user_exit" }).type).toBe("session-end");
  });

  test("a notice goes to the user, ahead of what the agent is told", () => {
    const outcome = { kind: "repaired", message: "Undone.", notice: "Pawl undid it." };
    expect(adapter.encode(outcome, own.get("postToolUse-bash")).stdout).toBe(
      lines({ type: "progress", message: "Pawl undid it." }, { additionalContext: "Undone." }),
    );
  });
});

test("tokens read from a cache are not counted", () => {
  const usage = {
    inputTokens: 1500,
    outputTokens: 100,
    cacheReadTokens: 500,
    cacheWriteTokens: 200,
  };
  const line = lines({ type: "session.usage_record", data: { usage }, id: "a" });
  expect(adapter.usage.read(line)).toMatchObject({ id: "a", tokens: 1100 });
});

test.each([
  ['// Managed.\n{"trustedFolders":["/a","/b"],"model":"x"}', true],
  ['{"trustedFolders":[]}', false],
  ['{"trustedFolders":["/a"],"disableAllHooks":true}', false],
  ['{"trustedFolders":["/a"],"disabledHooks":["1f"]}', false],
  ['{"trustedFolders":["/a"],"hooks":{"preToolUse":[]}}', false],
  ["{", false],
  [undefined, false],
])("a change of the settings to %s is routine: %s", (after, isRoutine) => {
  expect(adapter.settings.isRoutineChange('{"trustedFolders":["/a"]}', after)).toBe(isRoutine);
});
