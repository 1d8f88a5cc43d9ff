import { shellCall } from "@pawl/guard";
import { createGuardWithLedger } from "@pawl/runtime";
import { pawl, scratchRepo } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { json } from "./helpers.js";

test("`pawl todo` is the agent's while a guard in memory has a call open, and only then", async () => {
  const repo = scratchRepo({ "pawl.toml": "" });
  const guard = await createGuardWithLedger({ root: repo.root, env: repo.env });
  onTestFinished(async () => void (await guard.close()));
  const { id } = json(repo, "todo", "add", "Renew the domain");
  const kill = () => pawl(repo, ["todo", "kill", id, "--reason", "no"]).exitCode;
  const call = shellCall("./tidy.sh");

  await expect(guard.todos.move(id, { kind: "kill", reason: "no" })).rejects.toThrow("a person");
  expect(await guard.run(call, kill)).toMatchObject({ value: 2 });
  expect(await guard.wrap(() => call, kill)({})).toBe(2);
  await guard.before("one", call);
  expect(kill()).toBe(2);
  await guard.after("one");
  expect(kill()).toBe(0);
});
