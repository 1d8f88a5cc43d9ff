import { type Facts, isChange, type ReadEdit, type Target, type Touch } from "@pawl/core";
import { queryGit } from "@pawl/git";
import type { Project } from "../project/project.js";
import { newWork, readWork, type Work } from "../records/work.js";
import { callEdits } from "./edits.js";
import { gatherTouches } from "./touches.js";

// More than this are taken to count, which keeps the command line for git short.
const MAX_ASKED = 500;

/** What a call changes, as the human gates and the constraints look at it. */
export interface ChangeFacts {
  /** The call's facts, with only the files that it changes by its own hand. */
  readonly facts: Facts;
  /** Reads a file when a policy first asks for it, as few ever do. */
  readonly readEdit: ReadEdit;
  /** The files of the session's whole change, this call's included. */
  readonly files: readonly string[];
  /** The session's work so far. A dry run has none. */
  readonly work: Work | undefined;
  /** Whether this is its first change, so that `work` is not stored yet. */
  readonly isFirst: boolean;
}

/** Reads what a call changes, and what its session has changed before. */
export function gatherChange(
  project: Project,
  call: Facts,
  session: string | undefined,
): ChangeFacts {
  const own = ownChanges(project, call);
  const touches = own.filter(({ path }) => !project.paths.holdout.has(path));
  const stored = session === undefined ? undefined : readWork(project, session);
  return {
    facts: { ...call, touches },
    readEdit: callEdits(project, call.effect.writes, touches),
    files:
      touches.length === 0
        ? []
        : countedFiles(project, [...(stored?.files ?? []), ...filesOf(touches)]),
    work: session === undefined ? undefined : (stored ?? newWork(project, session)),
    isFirst: stored === undefined,
  };
}

/**
 * What the call is sure to change by its own hand. A switch of branch is git's doing, and a
 * formatter run over a folder may change nothing: what those do is looked at afterwards.
 */
export function ownChanges(project: Project, { effect, touches }: Facts): Touch[] {
  const isOwn = ({ revision }: Target): boolean => revision === undefined;
  const [writes, deletes] = [effect.writes.filter(isOwn), effect.deletes.filter(isOwn)];
  const isAllOwn = writes.length + deletes.length === effect.writes.length + effect.deletes.length;
  const own = isAllOwn ? touches : gatherTouches(project, { ...effect, writes, deletes });
  return own.filter((touch) => isChange(touch) && !(touch.swept && touch.access === "write"));
}

/** The files of the worktree among some touches. */
export function filesOf(touches: readonly Touch[]): string[] {
  return touches.map(({ path }) => path).filter((path) => !/^\/|\/$|^\.git\//.test(path));
}

/** Files that git ignores are no part of a change. It is asked only once the limit is passed. */
function countedFiles({ root, config }: Project, named: readonly string[]): string[] {
  const files = [...new Set(named)];
  if (files.length <= (config.safety.max_files ?? Infinity)) return files;
  const ignored = new Set(
    queryGit(["check-ignore", "--", ...files.slice(0, MAX_ASKED)], root)?.split("\n"),
  );
  return files.filter((path) => !ignored.has(path));
}
