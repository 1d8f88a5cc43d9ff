import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { feature, openShop } from "../../packages/runtime/src/queue/fixtures/shop.js";
import { json, pawlAsync } from "../ledger/helpers.js";

const AGENT = `[agent]
adapter = "command"
command = "sed -n '5,/^# /p' | sh"`;

test("after kill -9, two starts at once go on, and each item is shipped once", async () => {
  const { repo } = openShop(AGENT);
  const mark = (name) => `${repo.home}/${name}`;
  const stalls = `test -f ${mark("stalled")} || { echo kept >src/half.js; touch ${mark("stalled")}; sleep 60; }`;
  const ids = ["a", "b", "c"].map((name) => {
    const body = `echo ${name} >>${mark("calls")}\n${name === "b" ? stalls : ""}\n${feature(name)}`;
    return json(repo, "todo", "add", name, "--body", body).id;
  });
  const first = pawlAsync(repo, ["run", "--queue"]);
  await vi.waitUntil(() => existsSync(mark("stalled")), { timeout: 100_000 });
  first.kill("SIGKILL");
  await first;

  const starts = await Promise.all([1, 2].map(() => pawlAsync(repo, ["run", "--queue", "--json"])));
  expect(starts.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  const { tasks, cost_usd } = JSON.parse(starts[0].stdout);
  const done = { reason: "done", branch: expect.stringMatching(/^pawl\//), cost_usd: 0 };
  expect(tasks).toMatchObject(ids.map((id) => ({ id, ...done })));
  expect(cost_usd).toBe(0);
  expect(repo.git("show", `${tasks[1].branch}:src/half.js`)).toBe("kept");
  expect(repo.read("../home/calls").trim().split("\n").sort()).toEqual(["a", "b", "b", "c"]);
  const shipped = (id) =>
    json(repo, "todo", "show", id).events.filter(({ kind }) => kind === "shipped");
  expect(ids.flatMap(shipped)).toHaveLength(3);
});
