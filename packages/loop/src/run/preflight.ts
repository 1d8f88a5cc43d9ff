import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Config, parsePolicy } from "@pawl/config";
import { decodeText, matchesBranch, messageOf } from "@pawl/core";
import { listWorktrees, queryGit, readTextIfAny } from "@pawl/git";
import { forbiddenBranches, type Place } from "@pawl/guard";
import { sandboxFor } from "@pawl/oracle";
import { listSome, quote } from "@pawl/text";
import type { Agent, Readiness } from "../agents/agent.js";
import { type Reviewer, readCriteria } from "../review/review.js";
import { parsePlan } from "../rules/plan.js";
import { agentVariables } from "../workspace/launch.js";
import { uncommittedPaths } from "./checkout.js";
import type { RunOutline } from "./events.js";
import { budgetOf, type LoopOptions } from "./options.js";

/** What can be known of a run before it starts. */
export interface Preflight {
  readonly config: Config;
  readonly outline: RunOutline;
  readonly uncommitted: readonly string[];
  /** Why it cannot start, each with its fix. */
  readonly problems: readonly string[];
  /** Why it should not start. `force` overrules these. */
  readonly objections: readonly string[];
}

export const NO_REVIEW: Reviewer = { kind: "none", why: "no reviewer was given" };

/** Checks a run's terms. It changes nothing, runs no gate and costs nothing. */
export async function preflight(options: Omit<LoopOptions, "program">): Promise<Preflight> {
  const { place, agent, reviewer = NO_REVIEW, config = parsePolicy(options.sources) } = options;
  const check = (each: Agent): Promise<Readiness> =>
    each.check(agentVariables({ place, config }, each.access?.(place.host.env)));
  const worker = await check(agent);
  const judge = reviewer.kind === "judge" ? await check(reviewer.agent) : undefined;
  const { sandbox, reason } = await sandboxFor({ settings: config });
  const uncommitted = options.keepBase
    ? []
    : await uncommittedPaths(place, config, options.configFile);
  const problems = [
    ...(config.goal === undefined
      ? ['There is no goal. Add `goal = "…"` at the top of pawl.toml, or run `pawl init --loop`.']
      : []),
    ...(config.gate.iteration === undefined
      ? ["There is no gate. Set `iteration` under [gate] to your test command."]
      : []),
    ...textProblems(place, config),
    ...planProblems(place, config),
    ...branchProblems(place, config),
    ...worker.problems,
    ...(judge?.problems ?? []),
    ...(reviewer.kind === "judge" ? criteriaProblems(place, config) : []),
  ];
  const unpriced = [...new Set([worker.unpriced ?? [], judge?.unpriced ?? []].flat())];
  const outline: RunOutline = {
    goal: config.goal ?? "",
    title: options.title,
    todo: options.todo,
    branch: config.branch,
    agent: agent.name,
    billing: worker.billing,
    ...(unpriced.length > 0 && { unpriced }),
    review: describeReviewer(reviewer),
    level: sandbox === undefined ? "supervised" : "confined",
    confinement: sandbox?.name ?? `${reason}`,
    maxIter: config.stops.max_iter,
    budgetUsd: budgetOf(config),
  };
  return {
    config,
    outline,
    uncommitted,
    problems: [...new Set(problems)],
    objections: objectionsTo(config, uncommitted),
  };
}

/** A prompt leaves out what is not text, so a file that is named for it must be text. */
function textProblems({ root }: Place, { prompt, plan }: Config): string[] {
  return [...prompt.anchors, ...(plan.file === undefined ? [] : [plan.file])].flatMap((name) => {
    const path = resolve(root, name);
    try {
      if (statSync(path, { throwIfNoEntry: false })?.isFile()) decodeText(readFileSync(path), name);
      return [];
    } catch (error) {
      return [messageOf(error)];
    }
  });
}

function planProblems({ root }: Place, { plan: { file } }: Config): string[] {
  const text = file === undefined ? undefined : readTextIfAny(resolve(root, file));
  if (file === undefined || parsePlan(text ?? "").length > 0) return [];
  return [
    text === undefined
      ? `The plan ${quote(file)} does not exist. Write it, or mend \`plan.file\`.`
      : `The plan ${quote(file)} has no boxes. Write each item as \`- [ ] what to do\`.`,
  ];
}

function branchProblems({ root, repo }: Place, config: Config): string[] {
  const { branch } = config;
  const fix = "Name another with `--branch`.";
  if (
    branch.startsWith("-") ||
    branch === "HEAD" ||
    queryGit(["check-ref-format", `refs/heads/${branch}`], root) === undefined
  ) {
    return [`${quote(branch)} is not a valid name for a branch. ${fix}`];
  }
  if (matchesBranch(forbiddenBranches({ repo, config }), branch)) {
    return [
      `A run may not commit to ${quote(branch)}, which is a remote's default branch or in \`safety.forbid_branches\`. ${fix}`,
    ];
  }
  return listWorktrees(repo)
    .filter(({ gitDir }) => readTextIfAny(`${gitDir}/HEAD`)?.trim() === `ref: refs/heads/${branch}`)
    .map(
      ({ root }) =>
        `${quote(branch)} is checked out in ${root}, and a run never changes a checkout. Switch that to the branch that the work is for, such as main.`,
    );
}

function criteriaProblems({ root }: Place, { review }: Config): string[] {
  try {
    readCriteria(root, review.criteria);
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

function objectionsTo({ branch, safety, gate }: Config, uncommitted: readonly string[]): string[] {
  const { allow_branches: allowed, test_paths, protected_paths, append_only_paths } = safety;
  const some = listSome(uncommitted.map(quote)).join(", ");
  return [
    allowed.length > 0 &&
      !matchesBranch(allowed, branch) &&
      `The branch ${quote(branch)} matches none of \`safety.allow_branches\` (${allowed.map(quote).join(", ")}).`,
    safety.require_clean_tree &&
      uncommitted.length > 0 &&
      `The checkout has uncommitted changes: ${some}. Commit or stash them.`,
    gate.acceptance !== undefined &&
      test_paths.length + protected_paths.length + append_only_paths.length === 0 &&
      "No path is protected, so the agent could rewrite the tests. Set `test_paths` under [safety].",
  ].filter((objection) => objection !== false);
}

function describeReviewer(reviewer: Reviewer): string {
  if (reviewer.kind === "none") return `none: ${reviewer.why}`;
  return reviewer.kind === "judge"
    ? `the built-in judge, on ${reviewer.agent.name}`
    : quote(reviewer.command);
}
