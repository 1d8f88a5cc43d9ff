import { listWorktrees } from "@pawl/git";
import { describeChanges } from "@pawl/oracle";
import { quote } from "@pawl/text";
import type { ChangedFile } from "../entries.js";
import { readDrift } from "../freezing/drift.js";
import type { Project } from "../project/project.js";
import { type Request, readRequests } from "../records/requests.js";
import { readTurns, type TurnRecord } from "../records/turns.js";
import { worktreeName } from "../records/visits.js";
import { heldOutFilter } from "../records/withhold.js";

/** What is guarded in a project, and what waits for a person. */
export interface GuardStatus {
  readonly digest: string;
  readonly frozenAt: string;
  readonly files: number;
  /** What differs from the freeze. An agent is given no held-out name. */
  readonly drift: readonly ChangedFile[];
  /** Why the policy files cannot be frozen as they are. */
  readonly policyProblem?: string | undefined;
  /** Those that wait have no `approval`. */
  readonly requests: readonly Request[];
  /** The turns that ended unfinished, in any worktree, unless a later one there did not. */
  readonly unfinished: readonly {
    readonly session: string;
    readonly at: string;
    readonly reason: string;
  }[];
}

/** Reads how the guard stands. It runs no gate. */
export async function readGuardStatus(project: Project): Promise<GuardStatus> {
  const { files, policy, policySources, problem } = await readDrift(project);
  const changed = [...policy, ...policySources].map((path) => ({ path, change: "changed" }));
  const drift = [...changed, ...describeChanges(files)];
  return {
    digest: project.freeze.digest,
    frozenAt: project.freeze.at,
    files: project.frozenFiles().size,
    drift: heldOutFilter(project)(drift),
    policyProblem: problem,
    requests: readRequests(project),
    unfinished: findUnfinished(project),
  };
}

/** Once a later turn has ended cleanly in the same worktrees, a failure is history, and the journal has it. */
function findUnfinished(project: Project): GuardStatus["unfinished"] {
  const turns = readTurns(project);
  const roots = new Map(listWorktrees(project.repo).map((each) => [worktreeName(each), each.root]));
  const namesOf = ({ home, worktrees }: TurnRecord): readonly string[] =>
    worktrees ?? (home === undefined ? [] : [home]);
  return turns.flatMap((turn, index) => {
    const { session, at, unfinished, home = "" } = turn;
    const clean = turns.slice(index + 1).filter((later) => later.unfinished === undefined);
    const isOver = (name: string): boolean =>
      !roots.has(name) ||
      clean.some((later) => later.home === undefined || namesOf(later).includes(name));
    if (unfinished === undefined || (clean.length > 0 && namesOf(turn).every(isOver))) return [];
    const root = roots.get(home) ?? project.root;
    // A reason that is about other worktrees than the session's first names them itself.
    const isNamed = root === project.root || namesOf(turn).some((name) => name !== home);
    return {
      session,
      at,
      reason: isNamed ? unfinished : `in the worktree ${quote(root)}, ${unfinished}`,
    };
  });
}
