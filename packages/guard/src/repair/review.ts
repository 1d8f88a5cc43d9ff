import {
  type Edit,
  effectOf,
  type Facts,
  type Finding,
  findingsOf,
  includesSubject,
  judge,
  pathSet,
  type Subject,
  verdictOf,
} from "@pawl/core";
import { isSameTreeFile, queryGit, readGitState } from "@pawl/git";
import type { FileChange, FileState } from "@pawl/oracle";
import { changePolicies } from "../decide/change-policies.js";
import { withoutOwnDoing } from "../decide/excuses.js";
import { MAX_JUDGED_BYTES } from "../facts/edits.js";
import { readOwnWork } from "../facts/own-work.js";
import type { Report } from "../messages.js";
import { committedFiles, headCommit, recordedAs } from "../project/git-records.js";
import type { Project } from "../project/project.js";
import { steeringFiles } from "../project/steering-files.js";
import { redeemApprovals } from "../records/requests.js";
import { addTestConsents } from "../records/test-consents.js";
import { consentsTo, openWork } from "../records/work.js";
import { readBaseline } from "./baseline.js";
import { explainedByGit } from "./git-moves.js";
import { putBack } from "./put-back.js";
import type { Suspicion } from "./suspects.js";

/** Changes that Repair has seen in reviewed files, and leaves to the gates. */
export interface Unjudged extends Suspicion {
  readonly project: Project;
  /** The commit that was checked out before them. */
  readonly oldHead: string | undefined;
  /** When the first of the calls that may have made them was let through. */
  readonly since: number;
  /** The subjects that a person agreed to, or is being asked about. */
  readonly consents: readonly Subject[];
  readonly attended: boolean;
}

/** Judges what a call turned out to do to reviewed files, and puts back those that a gate objects to. */
export function review(session: string, seen: Unjudged): Report | undefined {
  const { project, changes } = seen;
  const verdict = verdictOf(objections(session, seen));
  if (verdict.kind === "pass") return undefined;
  if (verdict.kind === "escalate" && redeemApprovals(project, session, verdict.findings)) {
    const subjects = verdict.findings.map(({ subject }) => subject);
    project.journal.append({ type: "consent", session, subjects });
    addTestConsents(project, subjects);
    return undefined;
  }
  const refused = new Set(verdict.findings.map(({ path }) => path));
  return putBack(
    project,
    session,
    changes.filter(({ path }) => refused.has(path)),
    verdict,
  );
}

function objections(session: string, seen: Unjudged): Finding[] {
  const { project, changes, attended } = seen;
  const startedAt = new Date(seen.since).toISOString();
  const work = openWork(project, session, { startedAt, base: seen.oldHead });
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const readEdit = (path: string): Edit | undefined => editOf(project, byPath.get(path));
  const facts: Facts = {
    effect: effectOf(),
    touches: changes.map(({ path, after }) => ({ path, access: after ? "write" : "delete" })),
    attended,
    git: () => readGitState(project.repo, project.host.env),
  };
  const context = {
    ignoreCase: project.repo.ignoreCase,
    readEdit,
    wholeChange: () => [],
    clients: project.host.clients,
  };
  const verdict = judge(changePolicies(project.config, context), facts);
  // With a person there, undoing a generator's work unasked would do more harm than good.
  const found = findingsOf(verdict).filter(({ kind }) => kind === "deny" || !attended);
  if (found.length === 0 || facts.git().inProgress !== undefined) return [];

  const agreed = [...seen.consents, ...consentsTo(project, work)];
  // A package manager that was let run may pin more than the packages it was named.
  const mayPin = seen.consents.some(({ kind }) => kind === "package" || kind === "packages");
  const fromGit = madeByGit(seen);
  const own = readOwnWork(found, { project, facts, readEdit, work });
  return withoutOwnDoing(found, own, project).filter(({ rule, subject, path = "" }) => {
    const isScaffold = byPath.get(path)?.before === undefined;
    if (rule === "dependency" && (mayPin || isScaffold)) return false;
    if ((rule === "hidden-text" || rule === "secret") && isCopy(seen, byPath.get(path)))
      return false;
    return byPath.has(path) && !includesSubject(agreed, subject) && !fromGit.has(path);
  });
}

/** The files that now are as upstream has them, or as a commit does that the call did not write. */
function madeByGit({ project, changes, oldHead }: Unjudged): Set<string> {
  const head = headCommit(project);
  const lastMove = queryGit(["reflog", "-1", "--format=%gs"], project.root) ?? "commit";
  const tree = committedFiles(
    project,
    head !== oldHead && lastMove.startsWith("commit") ? oldHead : head,
  );
  const now = recordedAs(project, changes);
  const hasMoved = head !== oldHead;
  const asCommitted = changes.filter(
    ({ path, after }) => (after || hasMoved) && isSameTreeFile(now.get(path), tree.get(path)),
  );
  return new Set(
    [...asCommitted, ...explainedByGit(project, changes, oldHead)].map(({ path }) => path),
  );
}

/** Whether a file only holds what another instruction file did, as after a rename. */
function isCopy({ project, changes }: Unjudged, change: FileChange | undefined): boolean {
  const steering = pathSet(steeringFiles(project.config, project.host.clients));
  const earlier = new Map<string, FileState | undefined>(readBaseline(project)?.snapshot.files);
  for (const { path, before } of changes) earlier.set(path, before);
  return [...earlier].some(
    ([path, state]) => state && state.content === change?.after?.content && steering.has(path),
  );
}

function editOf({ store }: Project, change: FileChange | undefined): Edit | undefined {
  const [before, after] = [change?.before, change?.after].map((state?: FileState) =>
    state?.kind === "file" ? state.content : undefined,
  );
  if ([before, after].some((hash) => hash && store.sizeOf(hash) > MAX_JUDGED_BYTES))
    return undefined;
  return {
    before: before && store.readText(before),
    after: after && store.readText(after),
  };
}
