import { grantRequest, requirePlace } from "@pawl/guard";
import { expect, test } from "vitest";
import { ensureConfigured, shipApproved } from "../index.js";
import { fitOf } from "./fit.js";
import { AMENDS, feature, openShop, redTest } from "./fixtures/shop.js";

const titles = (branches) => branches.map(({ title }) => title);
const siteOf = ({ root, env }) => ensureConfigured(requirePlace(root, { env }));

test("names the branches that conflict, proves the rest, and proves again after an approval", async () => {
  const { repo, add, work, inLedger, options } = openShop();
  await add("a", { body: `${feature("a")}\necho a >NOTES` });
  await add("b", { body: `${feature("b")}\necho b >NOTES` });
  await add("c", { body: feature("c") });
  await add("amends", { body: AMENDS });
  const head = repo.git("rev-parse", "HEAD");
  const { fit, tasks } = await work();
  expect(fit.conflicts.map(({ branches, paths }) => [titles(branches), paths])).toEqual([
    [["a", "b"], ["NOTES"]],
  ]);
  expect([fit.base, titles(fit.merged), fit.verdict.kind]).toEqual([head, ["c"], "passed"]);
  expect([repo.git("rev-parse", "HEAD"), repo.git("status", "--porcelain")]).toEqual([head, ""]);
  expect(repo.git("log", "--all", "--merges", "--oneline")).toBe("");

  const site = await siteOf(repo);
  const request = await grantRequest(site, tasks[3].requests[0], { scope: "once" });
  await shipApproved(site, request, options());
  const later = fitOf(await inLedger(({ nights }) => nights.read()));
  expect([titles(later.merged), later.verdict.kind]).toEqual([["c", "amends"], "passed"]);
});

test("branches that merge cleanly and break each other fail, by the test's name, and stay shipped", async () => {
  const { repo, add, work, statuses } = openShop();
  repo.commit({
    "src/rate.js": "exports.rate = 1;\n",
    "src/a.js": "",
    "tests/a.test.js": redTest("a"),
  });
  await add("uses", {
    body: `echo "exports.a = require('./rate').rate;" >src/a.js`,
    gate: "node --test tests/a.test.js",
  });
  await add("removes", { body: "echo >src/rate.js", gate: "! grep -q rate src/rate.js" });
  const { fit } = await work();
  expect(fit.conflicts).toEqual([]);
  expect(fit.verdict).toEqual({
    kind: "failed",
    problems: ["tests/a.test.js::a: failed"],
  });
  expect(await statuses()).toEqual({ uses: "shipped", removes: "shipped" });
});

test("a held-out test that one branch mends and another breaks fails the merge, unnamed", async () => {
  const { repo, add, work } = openShop();
  repo.commit({
    "pawl.toml": repo
      .read("pawl.toml")
      .replace("[safety]", '[safety]\nholdout_paths = ["tests/holdout/"]'),
    "src/rate.js": "exports.rate = 1;\n",
    "src/a.js": "",
    "tests/holdout/secret.test.js": redTest("a").replace("../", "../../"),
  });
  await add("uses", {
    body: `echo "exports.a = require('./rate').rate;" >src/a.js`,
    gate: "test -s src/a.js",
  });
  await add("removes", { body: "echo >src/rate.js", gate: "! grep -q rate src/rate.js" });
  expect((await work()).fit.verdict).toEqual({
    kind: "failed",
    problems: ["acceptance: 1 held-out test failed"],
  });
});

test("nothing is tried for one branch or after Ctrl-C, and the next start makes up for it", async () => {
  const { add, work } = openShop();
  await add("a", { body: feature("a") });
  expect((await work()).fit).toBeUndefined();
  await add("b", { body: feature("b") });
  await add("c", { body: feature("c") });
  await add("d");
  const stop = new AbortController();
  const onEvent = ({ type, todo }) => type === "task-start" && todo.title === "d" && stop.abort();
  expect((await work({ signal: stop.signal, onEvent })).fit).toBeUndefined();
  expect(titles((await work()).fit.merged)).toEqual(["b", "c"]);
});
