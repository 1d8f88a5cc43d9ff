// What is particular to Qwen Code, and so beyond the contract.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { readRecordings } from "@pawl/guard/testing";
import { adapter, installer } from "../dist/index.js";
import { billOf, outcomeFor } from "../dist/progress.js";

const recordings = readRecordings(new URL("../fixtures", import.meta.url));
const decode = (name, fields) => adapter.decode(recordings.get(name, fields), { HOME: "/home/me" });

test("a search takes in every folder that its path may mean", () => {
  const search = (input) =>
    decode("PreToolUse-grep_search", { tool_input: { pattern: "a", ...input } }).call.reads.map(
      ({ path, filter }) => [path, filter?.include],
    );
  assert.deepEqual(search({ path: "~/a\\ b", glob: "**/*.ts" }), [
    ["~/a\\ b", ["*.ts"]],
    ["~/a b", ["*.ts"]],
    ["/home/me/a b", ["*.ts"]],
  ]);
  assert.deepEqual(search({ path: "src", glob: "../tests/*" }), [
    ["src", undefined],
    [".", undefined],
  ]);
});

test("the first prompt starts the session, a later one a turn, and an empty one nothing", () => {
  const transcript_path = fileURLToPath(import.meta.url);
  assert.equal(decode("UserPromptSubmit").type, "session-start");
  assert.equal(decode("UserPromptSubmit", { transcript_path }).type, "turn-start");
  assert.equal(decode("UserPromptSubmit-after-calls"), undefined);
});

test("cached tokens do not count against a budget", () => {
  const uiEvent = {
    "event.name": "qwen-code.api_response",
    ...{ input_token_count: 1000, cached_content_token_count: 900, output_token_count: 20 },
  };
  const line = JSON.stringify({ uuid: "a", timestamp: "now", systemPayload: { uiEvent } });
  assert.deepEqual(adapter.usage.read(line), { id: "a", at: "now", tokens: 120 });
});

test("a Qwen model has a list price, and the config's comes first", () => {
  const progress = { model: "qwen3-coder-plus", result: { usage: { input_tokens: 1e6 } } };
  assert.equal(billOf("/nowhere", progress).unpriced, undefined);
  const prices = { "qwen3-coder-plus": { input: 7, output: 9 } };
  assert.equal(billOf("/nowhere", progress, prices).costUsd, 7);
});

test("an API error is no success", () => {
  const kindOf = (result) => outcomeFor({ ok: true }, { result: { result } }).kind;
  const words = ["Done.", "[API Error: 401 bad key]", "So far.[API Error: 503 busy]"];
  assert.deepEqual(words.map(kindOf), ["finished", "refused", "unavailable"]);
});

for (const [obstacle, files] of [
  [/^$/, { "repo/.env/bin/python": "" }],
  [/disableAllHooks/, { "home/.qwen/settings.json": '// Off.\n{ "disableAllHooks": true }' }],
  [/repo\/\.env sets QWEN_CODE_SIMPLE/, { "repo/.env": "\uFEFFQWEN_CODE_SIMPLE=1\r\nA=b\r\n" }],
  [
    /does not trust/,
    {
      "home/.qwen/settings.json": '{ "security": { "folderTrust": { "enabled": true } } }',
      "home/.qwen/trustedFolders.json": '{ "ROOT": "DO_NOT_TRUST" }',
    },
  ],
]) {
  test(`the obstacles of ${Object.keys(files).join(" and ")} match ${obstacle}`, (t) => {
    const dir = mkdtempSync(`${tmpdir()}/qwen-`);
    t.after(() => rmSync(dir, { recursive: true }));
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(`${dir}/${name}`), { recursive: true });
      writeFileSync(`${dir}/${name}`, text.replace("ROOT", `${dir}/repo`));
    }
    assert.match(installer.obstacles(`${dir}/repo`, { HOME: `${dir}/home` }).join(), obstacle);
  });
}
