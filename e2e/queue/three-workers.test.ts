import { existsSync, readFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  POSTGRES,
  POSTGRES_BIN,
  startPostgres,
} from "../../packages/ledger/src/testing/postgres.js";
import { cheapFeature, openTeam } from "../../packages/runtime/src/queue/fixtures/machines.js";
import { pawlAsync } from "../ledger/helpers.js";

const ITEMS = 30;
/** Each call costs $1, and the one that is cut off is counted as the dearest before it. */
const SPENT = ITEMS + 2;

const CONFIG = `[agent]
adapter = "claude-code"
max_cost_usd = 3
[review]
enabled = false
[remote]
enabled = true`;

const CLIENT = `#!/bin/sh
sed -n '5,/^# /p' | sh >&2
echo '{"type":"result","subtype":"success","total_cost_usd":1}'
`;

test.skipIf(!POSTGRES_BIN)(
  `three workers on ${POSTGRES}, one of them killed, ship each item once and keep the budget`,
  { timeout: 900_000 },
  async () => {
    const { url, stop } = await startPostgres();
    onTestFinished(stop);
    const { remote, machine } = openTeam(url, CONFIG);
    const machines = [machine(), machine(), machine("--depth=1")];
    const [{ add, inLedger }] = machines;
    const marks = scratchDir();
    remote.write({ "bin/claude": CLIENT });

    // Its first tick breaks a test. Its second is killed, and a third machine's mends the test.
    const inThreeTicks = `test -f src/half || { touch src/half; echo 0 >src/price; exit; }
test -f ${marks}/stalled || { echo $HOME >${marks}/home; mv ${marks}/home ${marks}/stalled; sleep 600; }
echo 10 >src/price`;
    const names = Array.from({ length: ITEMS }, (_, n) => `item${n}`);
    const ids: string[] = [];
    for (const [n, name] of names.entries()) {
      const body = `echo ${name} >>${marks}/calls\n${n === 1 ? inThreeTicks : ""}\n${cheapFeature(name)}`;
      ids.push((await add(name, { body, after: n === ITEMS - 1 ? ids[1] : undefined })).id);
    }

    const args = ["run", "--queue", "--json", "--max-cost", `${SPENT}`];
    const workers = machines.map(({ repo }) =>
      pawlAsync(repo, args, { PATH: `${remote.root}/bin:${repo.env.PATH}` }),
    );
    onTestFinished(() => workers.forEach((worker) => void worker.kill("SIGKILL")));
    const isHalfPushed = () => remote.git("branch", "--list", "pawl/item1-*") !== "";
    await vi.waitUntil(() => existsSync(`${marks}/stalled`) && isHalfPushed(), {
      timeout: 300_000,
      interval: 500,
    });
    const home = readFileSync(`${marks}/stalled`, "utf8").trim();
    const killed = workers[machines.findIndex(({ repo }) => repo.home === home)];
    killed.kill("SIGKILL");

    const others = await Promise.all(workers.filter((worker) => worker !== killed));
    expect(others).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }]);
    const { tasks, cost_usd } = JSON.parse(others[0].stdout);
    expect([tasks.length, cost_usd]).toEqual([ITEMS, SPENT]);
    const calls = readFileSync(`${marks}/calls`, "utf8").trim().split("\n");
    expect(calls.sort()).toEqual([...names, "item1", "item1"].sort());
    for (const { title, branch } of tasks)
      expect(remote.git("show", `${branch}:src/${title}`)).toBe(title);
    await inLedger(async ({ todos, spend }) => {
      expect((await spend.total()).costUsd).toBe(SPENT);
      for (const id of ids)
        expect((await todos.events(id)).filter(({ kind }) => kind === "shipped")).toHaveLength(1);
    });
  },
);
