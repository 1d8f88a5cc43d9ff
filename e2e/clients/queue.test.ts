import { clientLaunch, type Step, startModel } from "@pawl/client-rig";
import { scratchRepo } from "@pawl/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { NO_SANDBOX, start } from "../loop/helpers.js";

const shell = (command: string) => ({ tool: "Bash", input: { command } });
const testOf = (name: string, value: number) =>
  `require('node:test')('${name}', () => require('assert').equal(require('../src/${name}').${name}, ${value}));`;
/** Adds a module that holds 1, and a test that expects `expected` of it. */
const feature = (name: string, expected = 1) =>
  shell(
    `echo 'exports.${name} = 1;' > src/${name}.js; echo "${testOf(name, expected)}" > test/${name}.test.js`,
  );

/** Steps that each wait until the model has been asked for all of them, so their clients run at once. */
function meeting(count: number): Step {
  let open = () => {};
  const met = new Promise<undefined>((resolve) => {
    open = () => resolve(undefined);
  });
  return () => {
    if (--count === 0) open();
    return met;
  };
}

/** A green project as `pawl init` leaves it, with one item for each title, and a subscriber's client. */
async function setUp(items: Record<string, Step[]>) {
  const reviews: string[] = [];
  const model = await startModel({
    steps: [],
    subagents: items,
    aside(request) {
      reviews.push(request);
      return { text: `${/VERDICT\[\w+\]/.exec(request)?.[0]}: APPROVE` };
    },
  });
  onTestFinished(() => model.close());
  const repo = scratchRepo({
    "package.json": JSON.stringify({ name: "shop", scripts: { test: "node --test" } }),
    "src/price.js": "exports.price = 10;\n",
    "test/price.test.js": `${testOf("price", 10)}\n`,
  });
  const launch = clientLaunch("claude", { home: repo.home, modelUrl: model.url });
  const env = { ...launch.env, ANTHROPIC_API_KEY: "", CLAUDE_CODE_OAUTH_TOKEN: "made-up-token" };
  const pawl = (...args: string[]) => start(repo, args, env);
  const succeed = async (...args: string[]) => {
    const { exitCode, stdout, stderr } = await pawl(...args);
    expect(exitCode, stdout + stderr).toBe(0);
    return stdout;
  };
  await succeed("init", "--yes", "--loop");
  repo.commit();
  const ids: Record<string, string> = {};
  for (const title of Object.keys(items))
    ids[title] = JSON.parse(await succeed("todo", "add", title, "--json")).id;
  return {
    ...{ repo, model, reviews, succeed },
    async work() {
      const flags = ["--queue", "--sandbox", "--jobs", "2", "--max-cost", "10", "--json"];
      const { exitCode, stdout, stderr } = await pawl("run", ...flags);
      if (stdout === "") throw new Error(stderr);
      return { exitCode, progress: stderr, ...JSON.parse(stdout) };
    },
    statuses: () =>
      Promise.all(
        Object.values(ids).map(
          async (id) => JSON.parse(await succeed("todo", "show", id, "--json")).status,
        ),
      ),
  };
}

describe.skipIf(NO_SANDBOX)(NO_SANDBOX ?? "a queue with Claude Code", () => {
  test("of five items two are shipped, and one approval ships a third", async () => {
    const together = meeting(2);
    const look = shell('ls src "$TMPDIR"');
    const items = {
      "Add the tax": [feature("tax"), together, look, { text: "The tax is added." }],
      "Add the discount": [feature("discount"), together, look, { text: "It is added." }],
      "Add the coupon": [{ text: "All done, and every test passes." }],
      "Add the postage": [feature("postage", 2), { text: "All done." }],
      "Raise the price": [
        shell("sed -i s/10/12/ src/price.js test/price.test.js"),
        { text: "It is raised." },
        { text: "The item asks for the new price." },
      ],
    };
    const { repo, model, reviews, work, succeed, statuses } = await setUp(items);
    const night = await work();
    expect(night, night.progress).toMatchObject({
      exitCode: 2,
      tasks: [
        { reason: "done", failToPass: [expect.stringContaining("tax")] },
        { reason: "done", failToPass: [expect.stringContaining("discount")] },
        { reason: "no_progress" },
        { reason: "no_progress" },
        { reason: "needs_approval", requests: [expect.any(String)] },
      ],
    });
    expect(await statuses()).toEqual(["shipped", "shipped", "blocked", "blocked", "blocked"]);
    for (const { cost_usd } of night.tasks) expect(cost_usd).toBeGreaterThan(0);
    expect(night.cost_usd).toBeLessThan(10);

    // Each client saw its own task and its own files, though two were at work at once.
    const titlesIn = (request: unknown) =>
      Object.keys(items).filter((title) => JSON.stringify(request).includes(title));
    expect(model.requests.map(titlesIn).filter((titles) => titles.length !== 1)).toEqual([]);
    expect(reviews.flatMap(titlesIn).sort()).toEqual([
      "Add the discount",
      "Add the tax",
      "Raise the price",
    ]);
    const [tax, discount, , , price] = night.tasks;
    for (const [{ title, branch }, own, other] of [
      [tax, "tax", "discount"],
      [discount, "discount", "tax"],
    ]) {
      const seen = model.calls.findLast(({ thread }) => thread === title)?.output;
      expect(seen).toContain(`${own}.js`);
      expect(seen).not.toContain(`${other}.js`);
      expect(repo.git("diff", "--name-only", "main", branch)).toBe(
        `src/${own}.js\ntest/${own}.test.js`,
      );
    }
    expect(repo.git("status", "--porcelain")).toBe("");

    const asked = model.requests.length;
    await succeed("approve", price.requests[0]);
    expect(await statuses()).toEqual(["shipped", "shipped", "blocked", "blocked", "shipped"]);
    expect(model.requests).toHaveLength(asked);
  }, 600_000);

  test("a full usage window holds back every task until it opens", async () => {
    const together = meeting(2);
    let opensAt = Infinity;
    const isEarly: boolean[] = [];
    const note = () => void isEarly.push(Date.now() < opensAt);
    const full = () => {
      opensAt = (Math.ceil(Date.now() / 1000) + 15) * 1000;
      const headers = {
        "anthropic-ratelimit-unified-status": "rejected",
        "anthropic-ratelimit-unified-representative-claim": "five_hour",
        "anthropic-ratelimit-unified-reset": String(opensAt / 1000),
      };
      return { status: 429, headers };
    };
    const { work, succeed } = await setUp({
      "Add the tax": [together, full, note, feature("tax")],
      // Its first tick changes nothing and meets no limit, so only the other's can hold back its second.
      "Add the discount": [together, shell("sleep 5"), { text: "Hm." }, note, feature("discount")],
      "Add the postage": [note, feature("postage")],
    });
    const night = await work();
    expect(night, night.progress).toMatchObject({ exitCode: 0 });
    expect(await succeed("log", "--all", "-n", "999")).toContain("usage window is full");
    expect(isEarly).toEqual([false, false, false]);
  }, 600_000);
});
