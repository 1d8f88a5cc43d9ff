import { readFileSync } from "node:fs";
import { scratchRepo } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { adapter } from "./index.js";
import { renderPlugin } from "./plugin.js";

const CALL = { tool: "bash", sessionID: "s", callID: "c" };
const RECORD = `payload=$(cat); printf '%s\\n' "$payload" >> sent`;

/** Loads the plugin as a client that stays up would, with `command` as its hook. */
async function load(command, edit = (code) => code) {
  const repo = scratchRepo();
  const posted = [];
  const client = {
    session: {
      get: async () => ({ data: {} }),
      status: async () => ({ data: {} }),
      promptAsync: async ({ body }) => posted.push(body),
    },
    tui: { showToast: async () => {} },
  };
  repo.write({ "plugin.mjs": edit(renderPlugin(command)) });
  const { Pawl } = await import(repo.path("plugin.mjs"));
  const hooks = await Pawl({ client, directory: repo.root, worktree: repo.root });
  onTestFinished(() => hooks.dispose());
  const emit = (type, more) =>
    hooks.event({ event: { type, properties: { sessionID: "s", ...more } } });
  return {
    emit,
    hooks,
    posted,
    prompt: () =>
      hooks["chat.message"](CALL, { message: { agent: "plan" }, parts: [{ id: "prt_1" }] }),
    part: (part) => emit("message.part.updated", { part }),
    // It waits for the events before it.
    call: (args = {}) => hooks["tool.execute.before"](CALL, { args }),
    sent: () =>
      repo
        .read("sent")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

test.each(["exit 1", "exit 2", "kill -9 $$", "exec /gone", "echo not JSON"])(
  "a call is blocked when the hook does `%s`",
  async (command) => {
    await expect((await load(command)).call()).rejects.toThrow("Pawl's hook failed.");
  },
);

test.each([[(directory) => ({ directory })], [() => undefined]])(
  "loaded with no client, it does as the hook says",
  async (inputFor) => {
    const repo = scratchRepo();
    const command = "if grep -q pawl.toml; then echo Blocked. >&2; exit 2; fi";
    repo.write({ "plugin.mjs": renderPlugin(command) });
    const hooks = await (await import(repo.path("plugin.mjs"))).Pawl(inputFor(repo.root));
    onTestFinished(() => hooks.dispose());
    const patch = (patchText) =>
      hooks["tool.execute.before"]({ ...CALL, tool: "apply_patch" }, { args: { patchText } });

    await expect(patch("a.js")).resolves.toBeUndefined();
    await expect(patch("pawl.toml")).rejects.toThrow("Blocked.");
  },
);

test("a call is blocked when the hook times out", async () => {
  const { call } = await load("exec sleep 600", (code) => code.replace("600_000", "1"));
  await expect(call()).rejects.toThrow("Pawl's hook timed out.");
});

test("a large call runs where a shared hook finds no Pawl, and reads nothing", async () => {
  await expect(
    (await load("exit 0")).call({ content: "x".repeat(1 << 20) }),
  ).resolves.toBeUndefined();
});

test("what is said after a call that failed comes with the next output", async () => {
  const { call, part, hooks } = await load(
    `grep -q tool.error && echo '{"message": "Undone."}'; true`,
  );
  await call();
  await part({ type: "tool", callID: "c", state: { status: "error" } });
  await call();
  const result = { content: [{ type: "text", text: "From a server." }] };
  await hooks["tool.execute.after"](CALL, result);
  expect(result.content.map(({ text }) => text)).toEqual(["Undone.", "From a server."]);
});

test.each([
  ["the agent answers", "stop", undefined, { type: "stop", cannotHold: false }],
  ["the person refuses a call", "tool-calls", undefined, { type: "stop", cannotHold: true }],
  [
    "the person interrupts",
    "stop",
    { name: "Aborted" },
    { type: "turn-failed", problem: "Aborted" },
  ],
])("a turn ends as %s", async (_, reason, error, event) => {
  const { prompt, part, emit, call, sent } = await load(RECORD);
  await prompt();
  await part({ type: "step-finish", reason });
  if (error) await emit("session.error", { error });
  await emit("session.idle");
  await emit("session.idle");
  await call();
  expect(
    sent()
      .slice(2, -1)
      .map((payload) => adapter.decode(payload, {})),
  ).toMatchObject([event]);
});

test("a hold is sent under the person's agent, unless they have prompted since", async () => {
  const { prompt, emit, call, posted } = await load(
    `grep -q session.idle && echo '{"hold": "Red."}'; true`,
  );
  await prompt();
  await Promise.all([emit("session.idle"), prompt()]);
  expect(posted).toEqual([]);
  await emit("session.idle");
  await call();
  expect(posted).toMatchObject([{ agent: "plan", noReply: false, parts: [{ text: "Red." }] }]);
});

test("each request's tokens are there to count before the next call", async () => {
  const { prompt, part, call, sent } = await load(RECORD);
  await prompt();
  const tokens = { input: 1, output: 20, reasoning: 300, cache: { write: 4000, read: 50_000 } };
  await part({ type: "step-finish", id: "prt_2", tokens });
  await call();
  const line = readFileSync(sent().at(-1).transcript, "utf8");
  expect(adapter.usage.read(line)).toMatchObject({ id: "prt_2", tokens: 4321 });
});
