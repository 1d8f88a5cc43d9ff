import type { Config } from "@pawl/config";
import {
  denyList,
  enforceBudget,
  enforcePause,
  escapePattern,
  forbidBranches,
  holdOut,
  isProtected,
  judge,
  type Loss,
  limitAttempts,
  type OwnPaths,
  type Policy,
  pathSet,
  protectGitConfig,
  protectOutside,
  protectPaths,
  protectSelf,
  protectSnapshots,
  protectWork,
  refuseExposure,
  refuseForcePush,
  refusePullRequestMerge,
  refuseSkippedHooks,
  refuseUnanchoredDelete,
  STATE_FILES,
  strictest,
  type Verdict,
} from "@pawl/core";
import { type CallFacts, startsSubagent } from "../facts/call.js";
import type { ChangeFacts } from "../facts/change.js";
import type { Damage } from "../facts/damage.js";
import { isForeignEdit } from "../project/own-files.js";
import { lazySet, literalSet, union, without } from "../project/path-sets.js";
import type { Project } from "../project/project.js";
import { changePolicies } from "./change-policies.js";

/** The part of a project that decides: its config, and the patterns compiled from it. */
export type Rules = Pick<Project, "config" | "paths" | "repo" | "host">;

/**
 * Judges a call by all but the human gates and the constraints.
 *
 * @param more Policies to ask as well. Like the brakes, none stands in an agent's way out.
 */
export function judgeCall(
  { config, paths, repo }: Rules,
  known: CallFacts,
  more: readonly Policy[],
): Verdict {
  const { facts, frozenSnapshots } = known;
  const heldOut = judge([holdOut(paths.holdout)], facts);
  const policies = [
    protectSelf(ownPathsFor(known, config, paths.own)),
    protectPaths(paths.protected, paths.appendOnly),
    protectPaths(paths.gateFiles),
    protectSnapshots((tests) => frozenSnapshots.has(tests)),
    denyList(paths.denylist),
    ...(heldOut.kind === "pass" ? [refuseExposure(repo.root)] : []),
    protectGitConfig(),
    forbidBranches(config.safety.forbid_branches),
    refuseForcePush(),
    refusePullRequestMerge(),
    refuseSkippedHooks(),
    ...(known.isWayOut ? [] : [...brakes(config, known), ...more]),
  ];
  // Other policies would name the held-out files in their messages.
  const touches = facts.touches.filter(({ path }) => !paths.holdout.has(path));
  return strictest([heldOut, judge(policies, { ...facts, touches })]);
}

/** Judges what a call changes by the human gates and the constraints, and by what it destroys. */
export function judgeChange(
  { config, paths, repo, host: { clients } }: Rules,
  { facts, readEdit, files, work }: ChangeFacts,
  damage: Damage | undefined,
): Verdict {
  const attempts = facts.attended ? undefined : work?.attempts;
  const policies = [
    ...changePolicies(config, {
      ignoreCase: repo.ignoreCase,
      readEdit,
      wholeChange: () => files,
      clients,
    }),
    ...(attempts ? [limitAttempts(config.changes.max_attempts, attempts)] : []),
    ...(damage
      ? [
          protectWork(withoutStricterGuard(damage.losses, paths)),
          protectOutside(damage.outside),
          refuseUnanchoredDelete(damage.unanchored),
        ]
      : []),
  ];
  return judge(policies, facts);
}

/** Where a call spells out a `gate.yaml`, its text says whether the file is Pawl's or another tool's. */
function ownPathsFor({ facts, change }: CallFacts, config: Config, own: OwnPaths): OwnPaths {
  const isChanged = facts.touches.some(
    ({ path, access }) => path === "gate.yaml" && access === "write",
  );
  const edit = isChanged ? change?.readEdit("gate.yaml") : undefined;
  if (edit === undefined) return own;
  const file = literalSet(["gate.yaml"], false);
  const isForeign = isForeignEdit(config, edit.before, edit.after);
  return { ...own, files: isForeign ? without(own.files, file) : union([own.files, file]) };
}

function brakes({ plan }: Config, { call, pause, budget }: CallFacts): Policy[] {
  const paused = pause === undefined ? [] : [enforcePause(pause)];
  if (budget === undefined) return paused;
  const reportFiles = lazySet(() =>
    pathSet([...STATE_FILES, ...(plan.file === undefined ? [] : [escapePattern(plan.file)])]),
  );
  return [...paused, enforceBudget(budget, { reportFiles, startsSubagent: startsSubagent(call) })];
}

/** Drops the lost files that another rule guards, as one objection is enough. */
function withoutStricterGuard(losses: readonly Loss[], paths: Rules["paths"]): Loss[] {
  const isGuarded = (path: string): boolean =>
    paths.holdout.has(path) ||
    paths.own.files.has(path) ||
    isProtected(path, paths.protected, paths.appendOnly);
  return losses.filter((loss) => loss.kind !== "file" || !isGuarded(loss.path));
}
