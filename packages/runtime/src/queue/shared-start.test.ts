import { readdirSync } from "node:fs";
import { requirePlace } from "@pawl/guard";
import { findSandbox } from "@pawl/sandbox";
import { expect, test } from "vitest";
import { feature, openShop } from "./fixtures/shop.js";

const { reason: missing } = await findSandbox();

test("the start is tested once, and later tasks are still held to its tests", async () => {
  const { repo, add, work } = openShop();
  await add("first", { body: feature("a") });
  await add("second", { body: feature("b") });
  await add("quits early", { body: `echo 'process.exit(0)' >src/price.js\n${feature("c")}` });
  const firstGates: string[] = [];
  const night = await work({
    onEvent(each) {
      if (each.type === "run" && each.event.type === "gate-start" && each.event.tick === 0)
        firstGates.push(each.todo.title);
    },
  });
  expect(firstGates).toEqual(["first"]);
  expect(night.tasks.map(({ reason }) => reason)).toEqual(["done", "done", "no_progress"]);

  const { repoDir } = requirePlace(repo.root, { env: repo.env });
  const left = readdirSync(`${repoDir}/runs`, { recursive: true }).map(String);
  expect(left.filter((path) => /\/(rooms|caches|snapshots|baselines)$/.test(path))).toEqual([]);
});

test.skipIf(missing)(
  "the start's dependencies are installed once, and go with the night",
  async () => {
    const { repo, add, work } = openShop();
    const setup = `setup = "mkdir node_modules; node -p 'Math.random()' >node_modules/stamp"`;
    repo.write({
      "pawl.toml": repo.read("pawl.toml").replace("confine = false", setup),
      "package.json": "{}",
    });
    repo.commit();
    for (const name of ["a", "b"])
      await add(name, { body: `cp node_modules/stamp src/stamp\n${feature(name)}` });
    const { tasks } = await work();

    expect(tasks.map(({ reason }) => reason)).toEqual(["done", "done"]);
    const [a, b] = tasks.map(({ branch }) => repo.git("show", `${branch}:src/stamp`));
    expect(a).toBe(b);
    const { dir } = requirePlace(repo.root, { env: repo.env });
    expect(readdirSync(`${dir}/gates/snapshots`)).toEqual([]);
  },
);
