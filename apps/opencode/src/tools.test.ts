import { expect, test } from "vitest";
import { adapter } from "./index.js";

function callOf(tool, tool_input, servers = []) {
  const payload = {
    hook_event_name: "tool.execute.before",
    directory: "/repo",
    tool,
    tool_input,
    servers,
  };
  return adapter.decode(payload, {}).call;
}

test.each([
  ["my_db_run_query", ["my", "my.db"], { kind: "mcp", server: "my.db", name: "run_query" }],
  ["my_query", ["my", "my.db"], { kind: "mcp", server: "my", name: "query" }],
  ["custom_tool", ["my"], { kind: "unknown" }],
  ["execute", [], { kind: "unknown" }],
  ["list_mcp_resources", ["list"], { kind: "harmless" }],
])("%s among the servers %j", (tool, servers, call) => {
  expect(callOf(tool, {}, servers)).toMatchObject(call);
});

test.each([
  ["*** Delete File:tests/a", { deletes: [{ path: "tests/a" }] }],
  ["*** Delete File: \t tests/a\r", { deletes: [{ path: "tests/a" }] }],
  ["*** Update File: a\n*** Move to:tests/a", { writes: [{ path: "tests/a" }] }],
  // To the client that is a line of context, so the removal is from the first file.
  ["*** Update File: a\n@@\n *** Update File: b\n-x", { writes: [{ path: "a" }] }],
])("the patch %j", (body, files) => {
  const patchText = `*** Begin Patch\n${body}\n*** End Patch`;
  expect(callOf("apply_patch", { patchText })).toMatchObject(files);
});

test.each([
  [{ path: "/nowhere/a.js" }, { path: "/nowhere", filter: {} }],
  [
    { path: "/", include: "*.{js,ts}" },
    { path: "/", filter: { include: ["*.{js,ts}"] } },
  ],
  [
    { path: "/", include: "!*.md" },
    { path: "/", filter: { exclude: ["*.md"] } },
  ],
])("a search of %j", (input, target) => {
  const search = { pattern: "x", shows: "lines" };
  expect(callOf("grep", { pattern: "x", ...input }).reads).toEqual([
    { ...target, tree: true, search },
  ]);
});
