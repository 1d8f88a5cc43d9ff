import { describeChanges } from "@pawl/oracle";
import type { ChangedFile } from "../entries.js";
import { readDrift } from "../freezing/drift.js";
import type { Project } from "../project/project.js";
import { type Request, readRequests } from "../records/requests.js";
import { readTurns } from "../records/turns.js";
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
  /** The turns that ended unfinished, since the last that did not. */
  readonly unfinished: readonly {
    readonly session: string;
    readonly at: string;
    readonly reason: string;
  }[];
}

/** Reads how the guard stands. It runs no gate. */
export async function readGuardStatus(project: Project): Promise<GuardStatus> {
  const { files, policy, problem } = await readDrift(project);
  const drift = [...policy.map((path) => ({ path, change: "changed" })), ...describeChanges(files)];
  const turns = readTurns(project);
  // Once a later turn has ended cleanly, older failures are history, and the journal has them.
  const open = turns.slice(turns.findLastIndex(({ unfinished }) => unfinished === undefined) + 1);
  return {
    digest: project.freeze.digest,
    frozenAt: project.freeze.at,
    files: project.frozenFiles().size,
    drift: heldOutFilter(project)(drift),
    policyProblem: problem,
    requests: readRequests(project),
    unfinished: open.map(({ session, at, unfinished = "" }) => ({
      session,
      at,
      reason: unfinished,
    })),
  };
}
