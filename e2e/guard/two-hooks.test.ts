import { pawl } from "@pawl/testkit";
import { expect, test } from "vitest";
import { DENYLISTED, GATED, guardedRepo, journalled, TEST } from "../clients/guarded.js";

const RENAMED = { create: "Write", view: "Read" };

/** What Copilot CLI sends to its own hook, and to that of Claude Code. */
function copilotIn(repo) {
  const send = (client, fields) => {
    const env = { COPILOT_PROJECT_DIR: repo.root, CLAUDE_PROJECT_DIR: repo.root };
    const input = JSON.stringify({ cwd: repo.root, ...fields });
    return pawl(repo, ["hook", client], { input, env }).stdout;
  };
  const own = (fields) => send("copilot", { sessionId: "one", timestamp: 0, ...fields });
  const claudes = (hook_event_name, fields) =>
    send("claude-code", { hook_event_name, session_id: "one", timestamp: "2030-01-01", ...fields });
  return {
    own: {
      call: (toolName, toolArgs) => own({ toolName, toolArgs }),
      stop: () => own({ stopReason: "end_turn" }),
    },
    claudes: {
      call: (name, tool_input) => claudes("PreToolUse", { tool_name: RENAMED[name], tool_input }),
      stop: () => claudes("Stop"),
    },
  };
}

test.each([
  ["own", "claudes"],
  ["claudes", "own"],
])("with %s first, Copilot's events are each judged once", (...order) => {
  const repo = guardedRepo(GATED);
  pawl(repo, ["init", "--yes"]);
  const [first, second] = order.map((name) => copilotIn(repo)[name]);
  const read = (each) => each.call("view", { path: TEST });
  const write = (each) => each.call("create", { path: DENYLISTED, file_text: "A" });

  // The same call twice over, and then once more with the first hook skipped.
  expect([first, first, second, second, second].map(read)).toEqual(["", "", "", "", ""]);
  const denial = write(first);
  expect(denial).toContain("pawl approve");
  expect(write(second)).toBe(denial);
  repo.write({ "src/sum.txt": "still wrong\n" });
  expect([first.stop(), second.stop()]).toEqual([expect.stringContaining('"block"'), ""]);

  const outcomes = (type) => journalled(repo, type).map(({ outcome }) => outcome);
  expect(outcomes("call")).toEqual(["pass", "pass", "pass", "deny"]);
  expect(outcomes("stop")).toEqual(["held"]);
});

test("an answer to a stop does not stand for one that comes after more work", () => {
  const repo = guardedRepo(GATED);
  pawl(repo, ["init", "--yes"]);
  const { own, claudes } = copilotIn(repo);

  expect(own.stop()).toBe("");
  own.call("create", { path: "src/sum.txt", file_text: "still wrong\n" });
  repo.write({ "src/sum.txt": "still wrong\n" });
  expect(claudes.stop()).toContain('"block"');
});
