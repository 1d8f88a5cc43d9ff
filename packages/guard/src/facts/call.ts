import type { Config } from "@pawl/config";
import {
  type BudgetStatus,
  type Copy,
  type Effect,
  type Facts,
  type GitState,
  isSnapshotFile,
  type Operation,
  pathWithin,
  type ToolCall,
} from "@pawl/core";
import { findRepository, readGitState } from "@pawl/git";
import { hasSealed, readSeal } from "@pawl/oracle";
import { todaysBudget } from "../brakes/budget.js";
import { readPause } from "../brakes/pause.js";
import { hasCustomPolicies } from "../custom/pins.js";
import { nameIn, realPath } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { readCopies } from "../records/copies.js";
import { type ChangeFacts, gatherChange } from "./change.js";
import { classify } from "./classify.js";
import { secretPaths } from "./secret-paths.js";
import { heldOutFiles } from "./sweep.js";
import { gatherTouches, newWorktrees } from "./touches.js";
import { isWayOut } from "./way-out.js";

/** All that is known of a call before it is judged. */
export interface CallFacts {
  readonly call: ToolCall;
  readonly facts: Facts;
  /** Why all agents are paused, if they are. */
  readonly pause: string | undefined;
  readonly budget: BudgetStatus | undefined;
  /** The tests whose snapshots the call would update, for each update that reaches a frozen one. */
  readonly frozenSnapshots: ReadonlySet<readonly string[] | undefined>;
  /** Set when the call changes something, and is not an agent's way out. */
  readonly change: ChangeFacts | undefined;
  readonly isWayOut: boolean;
}

/** Works out what a call would do. */
export function readEffect(
  project: Project,
  call: ToolCall,
  { listsOpaqueRuns = false } = {},
): Promise<Effect> {
  const mayReadHistory = call.kind === "shell" && call.command.includes("git");
  let copies: readonly Copy[] | undefined;
  return classify(call, {
    copyAt: (path) => {
      copies ??= readCopies(project);
      return copies.find((copy) => copy.path === path);
    },
    env: project.host.env,
    isSecretFile: secretPaths(project),
    listsCommands: hasCommandRules(project.config) || hasCustomPolicies(project),
    listsOpaqueRuns,
    specs: project.host.shellSpecs,
    hasHeldOutFiles:
      mayReadHistory &&
      (readSeal(project)?.tracked ||
        hasSealed(project) ||
        heldOutFiles(project, project.root).length > 0),
  });
}

/** Whether a config forbids or gates any command. */
export function hasCommandRules({ commands, constraints }: Config): boolean {
  return (
    commands.forbid.length + commands.gate.length > 0 ||
    constraints.some(({ enforcements }) => enforcements.some(({ kind }) => kind === "run"))
  );
}

/** Reads what the policies need to know of a call with this effect. It changes nothing. */
export function gatherCall(
  project: Project,
  call: ToolCall,
  effect: Effect,
  caller: Caller,
): CallFacts {
  const facts = { ...gatherFacts(project, effect, caller.attended), call };
  const changes = effect.writes.length + effect.deletes.length + effect.operations.length > 0;
  const updates = effect.operations.filter((each) => each.type === "update-snapshots");
  const wayOut = isWayOut(call);
  return {
    call,
    facts,
    pause: readPause(project)?.reason,
    budget: caller.attended ? undefined : (caller.budget ?? todaysBudget(project)),
    frozenSnapshots: new Set(
      updates.map(({ tests }) => tests).filter((tests) => reachesFrozenSnapshot(project, tests)),
    ),
    change: changes && !wayOut ? gatherChange(project, facts, caller.session) : undefined,
    isWayOut: wayOut,
  };
}

/**
 * Snapshots under `test_paths` may be rewritten, and a test that was added since the freeze has its
 * own. If the runner writes to others, Repair sees it.
 */
function reachesFrozenSnapshot(project: Project, tests: readonly string[] | undefined): boolean {
  const { paths, isFrozen } = project.paths.appendOnly;
  const isEditable = project.paths.tests.has;
  const names = tests?.map((test) => nameIn(project, realPath(test)));
  if (names?.every((name) => isEditable(name) || (paths.has(name) && !isFrozen(name))))
    return false;
  return [...project.frozenFiles().keys()].some(
    (path) => isSnapshotFile(path) && !isEditable(path),
  );
}

function gatherFacts(project: Project, effect: Effect, attended: boolean): Facts {
  const isOurs = (operation: Operation): boolean => {
    if (!("dir" in operation) || operation.dir === undefined) return true;
    const { dir } = operation;
    if (findRepository(dir)?.commonDir === project.repo.commonDir) return true;
    return newWorktrees(project, effect).some((root) => pathWithin(root, dir) !== undefined);
  };
  const states = new Map<string, GitState>();
  const git = (dir = project.root): GitState => {
    const state =
      states.get(dir) ?? readGitState(findRepository(dir) ?? project.repo, project.host.env);
    states.set(dir, state);
    return state;
  };
  return {
    effect: { ...effect, operations: effect.operations.filter(isOurs) },
    touches: gatherTouches(project, effect),
    attended,
    git,
  };
}

/** Who makes a call. A dry run has no session, and goes by the day's snapshot. */
export interface Caller {
  readonly attended: boolean;
  readonly session?: string | undefined;
  readonly budget?: BudgetStatus | undefined;
}

/** Whether a call starts a subagent. */
export function startsSubagent(call: ToolCall): boolean {
  return call.kind === "harmless" && call.startsSubagent === true;
}
