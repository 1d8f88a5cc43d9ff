import { join } from "node:path";
import { type Bench, benchRepo, inScratch, median, PAWL, timed, writeFiles } from "./support.js";

/** The whole of `pawl verify` over the bare test command, each as the median of rounds run back to back. */
export interface ProofFigures {
  readonly bareMs: number;
  /** After an edit to the source alone. */
  readonly testsUntouched: number;
  /** After a fix with a new case in an old file, so that no run's results are known yet. */
  readonly testsChanged: number;
  /** After a further edit to the source, with those tests as they were. */
  readonly testsChangedAgain: number;
  readonly withReceipt: number;
}

const FILES = 40;
const ROUNDS = 5;
const COMMAND = "node --test tests/*.test.js";

/** Proves edits to a project whose 40 test files each hash for a while. */
export function measureProof(): Promise<ProofFigures> {
  return inScratch((dir) => {
    const repo = benchRepo(join(dir, "repo"), [
      ["pawl.toml", `[safety]\ntest_paths = ["tests/"]\n[gate]\niteration = "${COMMAND}"\n`],
      ["src/app.js", source(0, "")],
      ...Array.from({ length: FILES }, (_, n) => [`tests/${n}.test.js`, testFile(0)] as const),
    ]);
    expectSuccess(repo, [process.execPath, PAWL, "freeze"]);
    const verify = (outcome: string, files: Record<string, string>): number => {
      writeFiles(repo.root, Object.entries(files));
      let printed = "";
      const ms = timed(() => {
        printed = expectSuccess(repo, [process.execPath, PAWL, "verify", "--json"]);
      });
      if (JSON.parse(printed).outcome !== outcome)
        throw new Error(`It is not ${outcome}: ${printed}`);
      return ms;
    };
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const bareMs = timed(() => expectSuccess(repo, ["sh", "-c", COMMAND]));
      const fix = { "src/app.js": source(round + 1, ""), "tests/0.test.js": testFile(round + 1) };
      const times = {
        testsUntouched: verify("nothing-broke", { "src/app.js": source(round, "// a note") }),
        testsChanged: verify("done", fix),
        withReceipt: verify("done", {}),
        testsChangedAgain: verify("nothing-broke", { "src/app.js": source(round + 1, "// again") }),
      };
      expectSuccess(repo, [process.execPath, PAWL, "freeze"]);
      return { bareMs, times };
    });
    const ratio = (name: keyof (typeof rounds)[number]["times"]): number =>
      median(rounds.map(({ bareMs, times }) => times[name] / bareMs));
    return {
      bareMs: Math.round(median(rounds.map(({ bareMs }) => bareMs))),
      testsUntouched: ratio("testsUntouched"),
      testsChanged: ratio("testsChanged"),
      testsChangedAgain: ratio("testsChangedAgain"),
      withReceipt: ratio("withReceipt"),
    };
  });
}

function expectSuccess(repo: Bench, argv: readonly string[]): string {
  const { status, stdout, stderr } = repo.run(argv);
  if (status !== 0) throw new Error(`${argv.join(" ")} failed: ${stdout}${stderr}`);
  return stdout;
}

function source(features: number, note: string): string {
  return `exports.features = ${features};\n${note}\n`;
}

function testFile(features: number): string {
  const cases = Array.from(
    { length: features },
    (_, n) => `test("feature ${n}", () => assert.ok(app.features > ${n}));\n`,
  );
  return `const assert = require("node:assert");
const { pbkdf2Sync } = require("node:crypto");
const { test } = require("node:test");
const app = require("../src/app.js");
test("hashes", () => assert.equal(pbkdf2Sync("a", "b", 500_000, 32, "sha256").length, 32));
${cases.join("")}`;
}
