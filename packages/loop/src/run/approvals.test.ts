import { appendFileSync } from "node:fs";
import { grantRequest, handleEvent, readWaiting, requirePlace, requireProject } from "@pawl/guard";
import { expect, test } from "vitest";
import { FIX, run, scripted, task } from "../fixtures/task.js";

/** Puts a command to the guard in the workspace, as a client's hook would. */
function ask({ cwd, host, number }, command, callId = "a") {
  const source = { session: `tick-${number}`, projectDir: cwd, cwd, attended: false };
  const call = { kind: "shell", tool: "shell", cwd, command };
  return handleEvent({ ...source, type: "before-call", callId, call }, host);
}

test("the id that the agent is told is the one that a person approves, for the whole run", async () => {
  const repo = task();
  const told = [];
  const asks = async (tick) => {
    told.push(/pawl approve (\w+)/.exec((await ask(tick, "terraform apply")).message)[1]);
    if (tick.number === 1) appendFileSync(`${tick.cwd}/source`, "more\n");
    return {};
  };
  const first = await run(repo, scripted(asks, asks));
  expect(first.reason).toBe("needs_approval");
  const project = await requireProject(requirePlace(repo.root, { env: repo.env }));
  expect(told).toEqual([told[0], told[0]]);
  expect(readWaiting(project).map(({ id }) => id)).toEqual([told[0]]);

  await grantRequest(project, told[0]);
  const answers = [];
  const uses = async (tick) => {
    for (let use = 0; use < 12; use += 1)
      answers.push((await ask(tick, "terraform apply", `${use}`)).kind);
    answers.push((await ask(tick, "terraform destroy")).kind);
    return { script: FIX };
  };
  const { requests } = await run(repo, scripted(uses));
  expect(requests.flatMap(({ subjects }) => subjects)).toEqual([
    { kind: "infrastructure", command: "terraform destroy" },
  ]);
  expect(answers).toEqual([...Array(12).fill("pass"), "deny"]);
});
