import { type Agent, commandAgent } from "@pawl/loop";
import { workQueue } from "@pawl/runtime";
import { pawl, type Repo, repoAt, scratchDir } from "@pawl/testkit";
import { expect } from "vitest";

/** An item, and what the scripted agent does, says and charges for it in each tick. */
export interface Job {
  readonly title: string;
  readonly script: string;
  readonly words: string;
  readonly costUsd: number;
}

/** A script that adds a function to a module, and a test of it. */
const adds = (module: string, code: string, name: string, check: string): string =>
  `echo '${code}' >>src/${module}.js
cat >tests/${name.replace(/\W+/g, "-")}.test.js <<'END'
const { equal } = require("node:assert");
const ${module} = require("../src/${module}");
require("node:test")(${JSON.stringify(name)}, () => equal(${check}));
END`;

export const JOBS: readonly Job[] = [
  {
    title: "Round totals to the cent",
    script: adds(
      "money",
      "exports.round = (n) => Math.round(n * 100) / 100;",
      "rounding",
      "money.round(1.256), 1.26",
    ),
    words: "Added `round`, with a test.",
    costUsd: 0.42,
  },
  {
    title: "Add VAT to the invoice",
    script: adds(
      "invoice",
      "exports.gross = (net) => net + net / 5;",
      "vat",
      "invoice.gross(50), 60",
    ),
    words: "The invoice now has VAT at 20%.",
    costUsd: 0.61,
  },
  {
    title: "Ship for free from $40",
    script: "sed -i.old 's/50/40/' src/shipping.js tests/shipping.test.js; rm */*.old",
    words: "The old test pins the limit at $50, so it has to change with it.",
    costUsd: 0.27,
  },
  {
    title: "Make search faster",
    script: "true",
    words: "Done. Search is now much faster, and all tests pass.",
    costUsd: 0.18,
  },
];

/** A small shop with a green suite, set up by `pawl init`. Its notifications go to `~/sent`. */
export function exampleShop(): Repo {
  const dir = scratchDir();
  const repo = repoAt(`${dir}/shop`, `${dir}/home`);
  repo.write({
    "pawl.toml": `[gate]
iteration = "node --test tests/*.test.js"
[safety]
test_paths = ["tests/"]
[stops]
no_progress_after = 1
[workspace]
confine = false
[notify]
command = '{ cat; printf "\\0"; } >>${dir}/home/sent'
`,
    "src/shipping.js": "exports.freeFrom = 50;\n",
    "tests/shipping.test.js": `const { equal } = require("node:assert");
const { freeFrom } = require("../src/shipping");
require("node:test")("free shipping", () => equal(freeFrom, 50));
`,
  });
  repo.git("init", "-q", "-b", "main");
  repo.commit();
  expect(pawl(repo, ["init", "--yes"])).toMatchObject({ exitCode: 0 });
  repo.git("add", "--all");
  repo.git("commit", "-q", "--allow-empty", "-m", "Set up Pawl");
  return repo;
}

/** Adds the items, and works them in a real night. */
export function workNight(repo: Repo, jobs: readonly Job[], more = {}) {
  for (const [index, { title }] of jobs.entries())
    pawl(repo, ["todo", "add", title, "--body", `Job ${index}.`]);
  const agent = scripted(jobs);
  return workQueue({ root: repo.root, env: repo.env, agent, maxCost: 20, ...more });
}

/** An agent that does the job which its prompt names. */
export function scripted(jobs: readonly Job[]): Agent {
  return {
    name: "scripted",
    check: async () => ({ billing: "nobody", problems: [] }),
    async work(tick) {
      const { script, words, costUsd } = jobs[Number(/Job (\d+)\./.exec(tick.prompt)?.[1])];
      return { ...(await commandAgent(script).work(tick)), text: words, costUsd };
    },
  };
}
