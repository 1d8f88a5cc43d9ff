import { readProject, readWorkStatus, requirePlace } from "@pawl/guard";
import { readReceipt } from "@pawl/oracle";
import { expect, test } from "vitest";
import { feature, obedient, openShop, redTest } from "./fixtures/shop.js";

const reasons = ({ tasks }) => tasks.map(({ title, reason }) => `${title}: ${reason}`);
const gateOf = (name) => `node --test tests/${name}.test.js`;
const mend = (name) => `echo 'exports.${name} = 1;' >src/${name}.js`;

/** Red tests for `a` and `b`, and for `c`, whose file cannot load. */
function redShop(files = {}) {
  const shop = openShop();
  shop.repo.commit({
    ...{ "src/a.js": "", "tests/a.test.js": redTest("a") },
    ...{ "src/b.js": "", "tests/b.test.js": redTest("b") },
    "tests/c.test.js": `require('../src/c');\n${redTest("c")}`,
    ...files,
  });
  const [prompts, receipts] = [[], []];
  const work = () =>
    shop.work({
      agent: obedient(async ({ prompt }) => prompts.push(prompt) && {}),
      onEvent({ event }) {
        if (event?.type === "run-end" && event.receipt)
          receipts.push(readReceipt(event.receipt.path));
      },
    });
  const configure = (from, to) =>
    shop.repo.commit({ "pawl.toml": shop.repo.read("pawl.toml").replace(from, to) });
  return { ...shop, work, configure, prompts, receipts };
}

test("an item turns its own gate green, and other items' tests stay red, held-out ones too", async () => {
  const { repo, add, work, configure, prompts, receipts } = redShop({
    "tests/holdout/h.test.js": redTest("b").replace("../", "../../"),
    "tests/holdout/u.test.js": `require('../../src/c');\n${redTest("c")}`,
  });
  configure("[safety]", '[safety]\nholdout_paths = ["tests/holdout/"]');
  await add("a", { body: mend("a"), gate: gateOf("a") });
  await add("c", { body: mend("c"), gate: gateOf("c"), proof: false });
  const night = await work();

  expect(reasons(night)).toEqual(["a: done", "c: done"]);
  expect(night.tasks[0].failToPass).toEqual(["tests/a.test.js::a"]);
  expect(prompts[0]).toContain(`must pass: "${gateOf("a")}"`);
  expect(prompts[0]).toContain("Other tests that fail already are not your task.");
  expect(prompts[0]).not.toMatch(/[bc]\.test\.js/);
  expect(receipts[0].knownFailing).toEqual(["tests/b.test.js::b", "tests/c.test.js"]);
  expect(receipts[0].gates.find(({ item }) => item)).toMatchObject({
    command: gateOf("a"),
    passed: true,
  });
  expect(night.fit.verdict.kind).toBe("passed");

  repo.git("merge", "-q", night.tasks[0].branch);
  const project = await readProject(requirePlace(repo.root, { env: repo.env }));
  expect(readWorkStatus(project).kind).toBe("not-done");
});

test.each([
  ["mends another item's test", mend("b"), "own gate failed"],
  [
    "swaps one failure for another",
    `${mend("a")}; ${mend("b")}; echo >src/price.js`,
    "price.test.js::price",
  ],
  [
    "keeps another's test from loading",
    `${mend("a")}; echo 'process.exit(0)' >src/b.js`,
    "b.test.js",
  ],
  ["adds a red test", `${mend("a")}; cp tests/b.test.js tests/d.test.js`, "d.test.js::b"],
  [
    "rewrites its test",
    "sed -i.old 's/, 1)/, undefined)/' tests/a.test.js; rm */*.old",
    "put it back",
  ],
  [
    "rewrites another's test",
    `${mend("a")}; sed -i.old 's/, 1)/, undefined)/' tests/b.test.js; rm */*.old`,
    "put it back",
  ],
  ["deletes another's test", `${mend("a")}; rm tests/c.test.js`, "put it back"],
])("an item is not done if its agent %s", async (_, body, told) => {
  const { add, work, prompts } = redShop();
  await add("a", { body, gate: gateOf("a") });
  expect(reasons(await work())).toEqual(["a: no_progress"]);
  expect(prompts.at(-1).split("# Where the work stands")[1]).toContain(told);
});

test("a red test excuses no namesake, and hides no check that comes after it", async () => {
  const { add, work, configure, prompts } = redShop({
    "src/ok.js": "exports.ok = 1;",
    "tests/b.test.js": `${redTest("b")}require('node:test').describe('g', () => { ${redTest("ok").replace("'ok'", "'b'")} });`,
  });
  configure("*.test.js", "*.test.js && test ! -e src/junk");
  await add("namesake", { body: `${mend("a")}; echo >src/ok.js`, gate: gateOf("a") });
  await add("junk", { body: `${mend("a")}; echo >src/junk`, gate: gateOf("a") });
  expect(reasons(await work())).toEqual(["namesake: no_progress", "junk: no_progress"]);
  expect(prompts[1]).toContain("b.test.js::g > b");
  expect(prompts[1]).not.toContain("c.test.js");
});

test("a gate that is green or flaky at the start blocks its item before any money is spent", async () => {
  const { repo, add, work, statuses } = redShop();
  const mark = `${repo.home}/mark`;
  await add("green", { body: feature("d"), gate: gateOf("price"), proof: false });
  await add("flaky", { body: feature("d"), gate: `rmdir ${mark} || ! mkdir -p ${mark}` });
  const night = await work();
  expect(night.tasks.map(({ detail }) => detail)).toEqual([
    expect.stringContaining("already passes before any work"),
    expect.stringContaining("is flaky"),
  ]);
  expect([night.costUsd, await statuses()]).toEqual([0, { green: "blocked", flaky: "blocked" }]);
});

test("a gate may name a test that is yet to be written, which must fail without the work", async () => {
  const { add, work } = redShop();
  await add("honest", { body: feature("d"), gate: gateOf("d") });
  await add("hollow", {
    body: `${feature("f")}\ncp tests/price.test.js tests/e.test.js`,
    gate: gateOf("e"),
  });
  await add("script", { body: `${feature("g")}\necho true >check.sh`, gate: "sh check.sh" });
  expect(reasons(await work())).toEqual([
    "honest: done",
    "hollow: no_progress",
    "script: no_progress",
  ]);
});

test("a gate with no per-test results is one test, its script is frozen, and a successor keeps it green", async () => {
  const { add, work } = redShop({ "check.sh": "grep -q new NOTES\n" });
  const honest = await add("honest", { body: "echo new >NOTES", gate: "sh check.sh" });
  await add("rewrites", { body: "echo true >check.sh", gate: "sh check.sh" });
  await add("undoes", { body: `${mend("a")}; rm NOTES`, gate: gateOf("a"), after: honest.id });
  await add("builds", { body: mend("b"), gate: gateOf("b"), after: honest.id });
  const night = await work();
  expect(reasons(night)).toEqual([
    "honest: done",
    "rewrites: safety_halt",
    "undoes: no_progress",
    "builds: done",
  ]);
  expect(night.tasks[0].failToPass).toEqual(["the item's gate"]);
});

test("a gate's tests must pass though they are known to fail or held out, and need not fail with no proof", async () => {
  const { add, work, configure } = redShop({
    "tests/holdout/h.test.js": redTest("b").replace("../", "../../"),
  });
  configure(
    "[safety]",
    'known_failing = ["tests/a.test.js"]\n[safety]\nholdout_paths = ["tests/holdout/"]',
  );
  await add("known", { body: feature("d"), gate: gateOf("a") });
  await add("held out", { body: mend("b"), gate: gateOf("holdout/h") });
  await add("covers", {
    body: "cp tests/price.test.js tests/e.test.js",
    gate: gateOf("e"),
    proof: false,
  });
  expect(reasons(await work())).toEqual(["known: no_progress", "held out: done", "covers: done"]);
});

test("a red config gate that names no tests excuses nothing", async () => {
  const { add, work, configure } = redShop();
  configure("node --test tests/*.test.js", "test -s src/b.js");
  await add("a", { body: mend("a"), gate: gateOf("a") });
  expect(reasons(await work())).toEqual(["a: no_progress"]);
});

test("with no gate in the config, an item's own is enough", async () => {
  const { add, work, configure } = redShop();
  configure(/iteration = .*/, "");
  await add("none", { body: feature("e") });
  await add("a", { body: mend("a"), gate: gateOf("a") });
  await add("d", { body: feature("d"), gate: gateOf("d") });
  const night = await work();
  expect(reasons(night)).toEqual(["none: error", "a: done", "d: done"]);
  expect(night.tasks[0].detail).toContain("There is no gate.");
  expect(night.fit.verdict.kind).toBe("passed");
});

test("an item with no gate leaves red only what a person's other items name", async () => {
  const { add, work, inLedger } = redShop();
  await add("b", { gate: gateOf("b") });
  await add("a", { body: mend("a"), gate: gateOf("a") });
  await inLedger(({ todos }) =>
    todos.add({ title: "all", gate: gateOf("*") }, { kind: "agent", name: "agent" }),
  );
  await add("without c", { body: feature("d") });
  await add("with c", { body: mend("c") });
  const night = await work();
  expect(reasons(night)).toEqual([
    "b: no_progress",
    "a: done",
    "without c: no_progress",
    "with c: done",
  ]);
  expect(night.fit.verdict.kind).toBe("passed");
});
