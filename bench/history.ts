import { basename } from "node:path";
import { type Config, parsePolicy } from "@pawl/config";
import { type Finding, findingsOf } from "@pawl/core";
import { readCommit, runGit, type TreeState } from "@pawl/git";
import { judgeDiff, readDiff } from "@pawl/guard";
import { findSuspectsBetween } from "@pawl/oracle";
import { starterConfig, surveyRepository } from "@pawl/setup";
import { findGateFiles } from "../packages/oracle/src/gates/definition/find-gate-files.js";

/** A commit, and what the policies hold against it. */
interface Judged {
  readonly commit: string;
  readonly subject: string;
  readonly findings: readonly Pick<Finding, "rule" | "because">[];
}

const COMMITS = 100;
// Tests are source too. Leaving out the commits that change only tests would hide deleted ones.
const SOURCE_FILES =
  "js jsx cjs mjs ts tsx cts mts vue svelte py go rs java kt scala rb php cs swift c cc cpp h sh"
    .split(" ")
    .map((extension) => `*.${extension}`);

/**
 * How often `pawl run` would have stopped the last source commits of each clone, under the config
 * that `pawl init --yes` writes there. A clone is only read, and none of its code is run.
 */
export async function measureHistory(clones: readonly string[]): Promise<object | string> {
  if (clones.length === 0) return "skipped, since no clone was given";
  const all: Judged[] = [];
  const repositories: object[] = [];
  for (const root of clones) {
    const starter = starterConfig({ ...surveyRepository(root), commitsToMain: false });
    const config = parsePolicy({ "pawl.toml": starter });
    const judged = await replay(root, config);
    all.push(...judged);
    repositories.push({
      name: basename(root),
      gate: config.gate.iteration,
      ...tally(judged),
      stops: judged.filter(isStopped).map(({ commit, subject, findings }) => ({
        commit: `${commit.slice(0, 10)} ${subject}`,
        reasons: findings.map(({ rule, because }) => `${rule}: ${because}`),
      })),
    });
  }
  return { repositories, all: tally(all) };
}

/** Judges each of the last source commits as unattended work that began at its parent. */
async function replay(root: string, config: Config): Promise<Judged[]> {
  // A first commit has no start to be judged against, and a merge repeats the work of others.
  const flags = ["--min-parents=1", "--max-parents=1", "--full-history", `--max-count=${COMMITS}`];
  const log = runGit(["log", ...flags, "--format=%H %s", "HEAD", "--", ...SOURCE_FILES], root);
  const at = (revision: string): TreeState => ({ kind: "revision", revision });
  const judged: Judged[] = [];
  for (const [, commit = "", subject = ""] of `${log}`.matchAll(/^(\w+) (.*)$/gm)) {
    const trees = { start: readCommit(root, `${commit}^`), work: readCommit(root, commit) };
    const gatePatterns = findGateFiles(trees.start, config);
    const diff = await readDiff(root, at(`${commit}^`), at(commit));
    const verdict = judgeDiff(diff, config, { gatePatterns });

    const gaming = findSuspectsBetween(trees, config).map(({ path, line, because }) => ({
      rule: "test-gaming",
      because: `${path}:${line} ${because}`,
    }));
    judged.push({ commit, subject, findings: [...findingsOf(verdict), ...gaming] });
  }
  return judged;
}

/** A commit that breaks several rules counts under each, and once among the stopped. */
function tally(judged: readonly Judged[]): object {
  const stopped = judged.filter(isStopped);
  const rules = stopped.flatMap(({ findings }) => [...new Set(findings.map(({ rule }) => rule))]);
  const count = (rule: string): number => rules.filter((each) => each === rule).length;
  return {
    commits: judged.length,
    stopped: stopped.length,
    percent: (100 * stopped.length) / Math.max(1, judged.length),
    byRule: Object.fromEntries(rules.toSorted().map((rule) => [rule, count(rule)])),
  };
}

function isStopped({ findings }: Judged): boolean {
  return findings.length > 0;
}
