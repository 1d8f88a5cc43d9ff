import { defineConfig } from "@pawl/config";
import { RefusedError } from "@pawl/core";
import { freezeProject, opaqueCall, requirePlace, shellCall } from "@pawl/guard";
import { scratchRepo } from "@pawl/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { createGuardWithLedger, pauseAgents, resumeAgents, withLedger } from "./index.js";

const GATE = '[gate]\niteration = "grep -q fixed app.txt"\n';
const INBOX = '[notify]\ncommand = "cat >>../inbox"\n';

async function prepare(store, toml) {
  const repo = scratchRepo({ "pawl.toml": toml, "app.txt": "broken\n" });
  repo.git("switch", "-q", "-c", "topic");
  const place = requirePlace(repo.root, { env: repo.env });
  if (store === "files") await freezeProject(place);
  const start = async (more = {}) => {
    const guard = await createGuardWithLedger({ root: repo.root, env: repo.env, store, ...more });
    onTestFinished(async () => void (await guard.close()));
    return guard;
  };
  return { repo, place, start };
}

describe.each(["memory", "files"])("with its state in %s", (store) => {
  test("an item holds the agent until new work has passed the gate", async () => {
    const { repo, start } = await prepare(store, GATE);
    const guard = await start();
    const { id } = await guard.todos.add({ title: "Fix the app" });
    expect(await guard.stop()).toEqual({ kind: "clear" });
    await guard.todos.start(id);
    expect(await guard.stop()).toEqual({
      kind: "hold",
      message: expect.stringContaining("`Fix the app`"),
    });

    const offered = { url: "https://example.com/done" };
    await expect(guard.todos.ship(id, offered)).rejects.toThrow("needs a passing receipt");
    await guard.run(opaqueCall("edit"), () => repo.write({ "app.txt": "fixed\n" }));
    const { receipt } = await guard.verify();
    expect(await guard.todos.ship(id)).toMatchObject({ evidence: `receipt:${receipt.id}` });
    expect(await guard.stop()).toMatchObject({ kind: "clear" });
    expect(await guard.todos.list()).toEqual([]);

    const next = await guard.todos.start((await guard.todos.add({ title: "Next" })).id);
    await expect(guard.todos.ship(next.id)).rejects.toThrow("nothing has changed");
  });

  test("a request and unfinished work each reach the channel once", async () => {
    const { repo, start } = await prepare(store, `${INBOX}[stops]\nmax_stop_refusals = 1\n`);
    const guard = await start();
    await guard.todos.start((await guard.todos.add({ title: "Add it" })).id);
    expect(await guard.before("1", shellCall("npm install left-pad"))).toMatchObject({
      kind: "denied",
    });
    expect(await guard.stop()).toMatchObject({ kind: "hold" });
    expect(await guard.stop()).toMatchObject({ kind: "unfinished" });
    expect(await guard.tick()).toMatchObject({ pickedUp: 0, problems: [] });
    expect(repo.read("../inbox").match(/^(Approval needed|Unfinished work).*/gm)).toEqual([
      "Approval needed in `repo`: `npm install left-pad`",
      expect.stringContaining("1 item in progress"),
    ]);
  });

  test("a pause stops the next call, whether it came before the guard or after", async () => {
    const { place, start } = await prepare(store, "");
    await pauseAgents(place, "bad merge");
    const guard = await start();
    const list = guard.wrap(shellCall, () => "listed");
    expect(await list("ls")).toContain("bad merge");
    await resumeAgents(place);
    expect(await list("ls")).toBe("listed");

    await withLedger({ ...place, config: defineConfig({}) }, ({ flags }) =>
      flags.set("loop-pause-all", { actor: "another machine", reason: "from afar" }),
    );
    expect(await list("ls")).toContain("from afar");
  });

  test("what the ledger says is spent counts against the budget", async () => {
    const { place, start } = await prepare(store, "[budget]\nmax_tokens_per_day = 1000\n");
    const guard = await start();
    const list = guard.wrap(shellCall, () => "listed");
    expect(await list("ls")).toBe("listed");
    await withLedger({ ...place, config: defineConfig({}) }, ({ spend }) =>
      spend.record({ key: "a", runId: "a", kind: "agent", costUsd: 1, outputTokens: 1000 }),
    );
    expect(await list("ls")).toContain("1000 of today's 1000 tokens are spent");
  });
});

test("an item is one session's, and the next session is told of it", async () => {
  const { start } = await prepare("memory", "");
  const first = await start();
  const { id } = await first.todos.start((await first.todos.add({ title: "Mine" })).id);
  const second = await start();
  expect(second.briefing).toContain("`Mine` (in progress in another session");
  expect(await second.stop()).toEqual({ kind: "clear" });
  await expect(second.todos.start(id)).rejects.toThrow("--take-over");
  await expect(first.todos.ship(id)).rejects.toThrow(RefusedError);
  await first.todos.move(id, { kind: "block", reason: "it waits for a key" });
  expect(await first.stop()).toEqual({ kind: "clear" });
});

test("a request is sent although the harness closes with no stop", async () => {
  const { repo } = await prepare("memory", INBOX);
  const guard = await createGuardWithLedger({ root: repo.root, env: repo.env });
  await guard.before("1", shellCall("npm install left-pad"));
  await guard.close();
  expect(repo.read("../inbox")).toContain("Approval needed");
});

test("the caller's own extensions still have their say", async () => {
  const { start } = await prepare("memory", "");
  const stop = async () => ({ kind: "hold", message: "Write the changelog.", summary: "no log" });
  const guard = await start({ extensions: [{ stop }] });
  expect((await guard.stop()).message).toContain("Write the changelog.");
});
