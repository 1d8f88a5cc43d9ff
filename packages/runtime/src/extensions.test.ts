import { requirePlace, requireProject, runHook } from "@pawl/guard";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { actorOf, extensions, hasLedger, moveTodo, withLedger } from "./index.js";

test("a new client's hook is briefed and held by the ledger, once there is one", async () => {
  const repo = scratchRepo({ "pawl.toml": "" });
  const source = { session: "s", projectDir: repo.root, cwd: repo.root };
  const adapter = {
    name: "mine",
    settings: { files: () => [], isRoutineChange: () => false },
    decode: ({ type }) => ({ ...source, type, attended: false, runningTasks: [] }),
    encode: ({ kind, message = "" }) => ({ exitCode: 0, stdout: kind, stderr: message }),
  };
  const host = { env: repo.env, extensions: async () => extensions };
  const send = (type) => runHook(adapter, JSON.stringify({ type }), host);
  const project = await requireProject(requirePlace(repo.root, host));
  await send("session-start");
  expect((await send("stop")).stdout).toBe("pass");
  expect(hasLedger(project)).toBe(false);

  await withLedger(project, async (ledger) => {
    const agent = actorOf(project, "s");
    const { id } = await ledger.todos.add({ title: "Owed" }, agent);
    await moveTodo(project, ledger, id, { kind: "start" }, agent);
  });
  expect((await send("session-start")).stderr).toContain("`Owed` (in progress,");
  expect(await send("stop")).toMatchObject({
    stdout: "hold",
    stderr: expect.stringContaining("1 item in progress"),
  });
});
