import { mkdirSync, writeFileSync } from "node:fs";
import { scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { gemini, geminiInstaller } from "./index.js";

const decode = (hook_event_name, tool_name, tool_input) =>
  gemini.decode({ hook_event_name, cwd: "/repo", tool_name, tool_input }, {});
const callOf = (tool, input) => decode("BeforeTool", tool, input).call;

test.each([
  ["src/a.ts", ["src/a.ts"]],
  ["@/tests/a", ["@/tests/a", "tests/a"]],
  ["%74ests/a", ["%74ests/a", "tests/a"]],
  ["%2574ests/a", ["%2574ests/a", "%74ests/a", "tests/a"]],
  ["tes\0ts/a", ["tests/a"]],
  ["link/../tests/a", ["tests/a"]],
  ["100%.txt", ["100%.txt"]],
])("a write to %j is judged at %j", (file_path, paths) => {
  const { writes } = callOf("write_file", { file_path, content: "x" });
  expect(writes).toEqual(paths.map((path) => ({ path, text: "x", placement: "whole" })));
});

test.each([
  ["", ".", ["."], undefined],
  ["*.{a,b}", "src", ["src"], "*.{a,b}"],
  ["tests/**/*.py", ".", ["tests/"], "*.py"],
  ["tests/holdout/*", "tests", ["tests/tests/holdout/", "tests/holdout/"], undefined],
  ["t*n.txt", ".", ["."], "*n.txt"],
  ["Makefile", ".", ["."], "Makefile"],
  ["{src,tests}/*.a", ".", ["."], undefined],
  ["src/{a,b}/*.a", ".", ["src/"], undefined],
  ["app/(shop)/page.tsx", ".", ["app/"], undefined],
  ["src/*/../../tests/*", ".", ["src/", "."], undefined],
  ["src/{.,a}./tests/*", ".", ["src/", "."], undefined],
  ["src/**/.a/*.b", ".", ["src/"], "*.b"],
  ["!*.a", ".", ["."], undefined],
  [":(icase)*.A", ".", ["."], undefined],
])("a search for %j in %j reaches %j, by the name %j", (include_pattern, dir_path, paths, name) => {
  const filter = { exclude: [], include: name && [name] };
  expect(callOf("grep_search", { include_pattern, dir_path }).reads).toEqual(
    paths.map((path) => ({ path, tree: true, filter })),
  );
});

test("each glob of many files is read", () => {
  const { reads } = callOf("read_many_files", { include: ["src/*", "/a/*"], exclude: ["c"] });
  expect(reads.map(({ path }) => path)).toEqual(["src/", "a/", "/a/"]);
  expect(reads[0].filter).toEqual({ exclude: ["c"] });
});

test.each(["README.md", "my notes.md", "src"])(
  "reading %j among many reaches no namesake",
  (path) => {
    expect(callOf("read_many_files", { include: [path] }).reads).toEqual([
      { path, tree: true, filter: { exclude: [] } },
    ]);
  },
);

test("an edit that a person amends is still the same call", () => {
  const idOf = (event, content) => decode(event, "write_file", { file_path: "a", content }).callId;
  expect(idOf("AfterTool", "amended")).toBe(idOf("BeforeTool", "proposed"));
});

test("an edit may create a file, but not search for one", () => {
  const edit = (old_string) => callOf("replace", { file_path: "a", old_string, new_string: "b" });
  expect(edit("").kind).toBe("file");
  expect(edit("a").hidden.next).toBe("Give the file's whole path.");
});

test("a background command is watched after its call, which is told from others", () => {
  const input = { command: "serve", is_background: true };
  const { callId } = decode("BeforeTool", "run_shell_command", input);
  expect(decode("AfterTool", "run_shell_command", input)).toMatchObject({
    callId,
    task: "background",
  });
  expect(decode("BeforeTool", "run_shell_command", { command: "ls" }).callId).not.toBe(callId);
});

test.each([
  [true, '{"ui":{"theme":"a"}} // Mine.', '\uFEFF{"ui":{"theme":"b"},\r\n"model":{"name":"m"}}'],
  [true, undefined, '{"/other":"TRUST_FOLDER"}'],
  [false, '{"/repo":"TRUST_FOLDER"}', "{}"],
  [false, "{}", '{"/repo":"DO_NOT_TRUST"}'],
  [false, "{}", '{"hooksConfig":{"enabled":false}}'],
  [false, "{}", '{"ui":{"theme":1}}'],
  [false, "{}", '{"ui.theme":"a"}'],
  [false, "{}", "{"],
  [false, "{}", "7"],
])("routine is %s from %j to %j", (isRoutine, before, after) => {
  expect(gemini.settings.isRoutineChange(before, after)).toBe(isRoutine);
});

test.each([
  ["nothing trusted", () => ({}), {}, "trust"],
  ["a trusted parent", (root) => ({ [`${root}-sibling`]: "TRUST_PARENT" }), {}],
  ["a nearer distrust", (root) => ({ "/": "TRUST_FOLDER", [root]: "DO_NOT_TRUST" }), {}, "trust"],
  ["hooks off", () => ({ "/": "TRUST_FOLDER" }), { enabled: false }, "hooksConfig.enabled"],
  ["Pawl's off", () => ({ "/": "TRUST_FOLDER" }), { disabled: ["pawl"] }, "hooksConfig.disabled"],
])("the obstacle with %s", (_, folders, hooksConfig, obstacle) => {
  const { root, home, env, write } = scratchRepo();
  write({
    ".gemini/settings.json": `/* Ours. */ ${JSON.stringify({ hooksConfig, url: "http://a" })}`,
    "../home/.gemini/trustedFolders.json": JSON.stringify(folders(root)),
  });
  const expected = obstacle ? [expect.stringContaining(obstacle)] : [];
  expect(geminiInstaller.obstacles(root, { ...env, HOME: home })).toEqual(expected);
});

test("tokens leave out the cache, and take in a session's subagents", () => {
  const chats = scratchDir();
  for (const session of ["4f2bd9c8-1c87", "00000000-1c87"]) {
    mkdirSync(`${chats}/${session}`);
    writeFileSync(`${chats}/${session}/sub.jsonl`, "");
  }
  const main = `${chats}/session-2026-12-25T11-47-4f2bd9c8.jsonl`;
  const tokens = { input: 1000, cached: 400, output: 50, thoughts: 7 };

  expect(gemini.usage.files(main)).toEqual([main, `${chats}/4f2bd9c8-1c87/sub.jsonl`]);
  expect(gemini.usage.read(JSON.stringify({ id: "a", tokens }))).toMatchObject({
    id: "a",
    tokens: 657,
  });
});
