import { existsSync } from "node:fs";
import { startModel } from "@pawl/client-rig";
import { findSandbox } from "@pawl/sandbox";
import { pawl } from "@pawl/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  POSTGRES,
  POSTGRES_BIN,
  startPostgres,
} from "../../packages/ledger/src/testing/postgres.js";
import { feature, openShop } from "../../packages/runtime/src/queue/fixtures/shop.js";
import { run, smallRepo } from "../edge/helpers.js";
import { json, pawlAsync } from "../ledger/helpers.js";

const { sandbox } = await findSandbox();
const AGENT = `[agent]
adapter = "command"
command = "sed -n '5,/^# /p' | sh"`;
const titles = (items) => items.map(({ title }) => title);

test("an item's agent sees its own items, and what it adds waits for a person", () => {
  const { repo } = openShop(AGENT);
  json(repo, "todo", "add", "Someone else's", "--owner", "human");
  const script = `add() { pawl todo add Refunds --body 'One <!-- two -->' --gate 'sh refunds.sh' --json; }
add >src/added.json; add
pawl todo list --json >src/list.json
pawl todo kill $(pawl todo list | head -c 8) --reason no 2>src/kill.txt
notes=../../pawl-follow-ups; echo '{' >$notes/9-a.note; mkfifo $notes/9-b.note
${feature("a")}`;
  const own = json(repo, "todo", "add", "Own", "--body", script);
  const { tasks, proposed } = JSON.parse(pawl(repo, ["run", "--queue", "--json"]).stdout);
  expect(tasks).toMatchObject([{ id: own.id, reason: "done" }]);

  const left = (name) => repo.git("show", `${tasks[0].branch}:src/${name}`);
  const { id } = JSON.parse(left("added.json"));
  expect(titles(JSON.parse(left("list.json")))).toEqual(["Own", "Refunds"]);
  expect(left("kill.txt")).toContain("In a run, the ledger takes only");
  expect(proposed).toMatchObject([{ id }]);
  expect(json(repo, "todo", "show", id)).toMatchObject({
    source: `todo:${own.id}`,
    events: [{ kind: "added", actor_kind: "agent" }],
  });
  expect(pawl(repo, ["todo", "queue", id]).stdout).toMatch(
    /│ One <!-- two -->\n[\s\S]*│ sh refunds.sh/,
  );
});

test("the items of a run that was killed arrive once, and twenty at most", async () => {
  const repo = smallRepo(`if [ -f $HOME/stalled ]; then touch out.txt; exit; fi
for n in $(seq 10 28); do echo "{\\"title\\":\\"$n\\"}" >../../pawl-follow-ups/0-$n.note; done
pawl todo add Last; pawl todo add 'Too many' 2>$HOME/refused
touch $HOME/stalled; sleep 60`);
  const first = pawlAsync(repo, ["run"]);
  await vi.waitUntil(() => existsSync(`${repo.home}/stalled`), { timeout: 100_000 });
  first.kill("SIGKILL");
  await first;
  expect(repo.read("../home/refused")).toContain("20 follow-up items at most");
  const items = json(repo, "todo", "list");
  expect([items.length, items.at(-1).title]).toEqual([20, "Last"]);
  expect((await run(repo, [])).exitCode).toBe(0);
  expect(json(repo, "todo", "list")).toEqual(items);
});

test.skipIf(!POSTGRES_BIN || !sandbox)(
  `a confined API agent's item reaches ${POSTGRES}, whose URL it never has`,
  async () => {
    const cluster = await startPostgres();
    onTestFinished(cluster.stop);
    const command = `pawl todo add Refunds && pawl todo list; compgen -e; touch out.txt`;
    const model = await startModel({ steps: [{ tool: "run_bash", input: { command } }] });
    onTestFinished(model.close);
    const repo = smallRepo("");
    const database = { PAWL_DATABASE_URL: cluster.url };
    const env = { ...database, ANTHROPIC_API_KEY: "made-up", ANTHROPIC_BASE_URL: model.url };
    const flags = ["--json", "--sandbox", "--no-review", "--adapter", "claude-api"];
    const { json: result } = await run(repo, flags, env);
    expect(model.calls[0].output).toMatch(/open +agent .*`Refunds`/);
    expect(result).toMatchObject({ reason: "done", level: "confined" });
    expect(model.calls[0].output).not.toContain("PAWL_DATABASE_URL");
    const listed = await pawlAsync(repo, ["todo", "list", "--json"], database);
    expect(titles(JSON.parse(listed.stdout))).toEqual(["Refunds"]);
  },
);
