import {
  type Facts,
  type Finding,
  isChange,
  judge,
  limitAttempts,
  type Policy,
  type Target,
  type ToolCall,
  type Touch,
  verdictOf,
} from "@pawl/core";
import { queryGit } from "@pawl/git";
import { gatherTouches } from "../judge/touches.js";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { callEdits } from "./edits.js";
import { withoutOwnDoing } from "./own-doing.js";
import { changePolicies } from "./policies.js";
import { consentsTo, openWork, updateWork, type Work } from "./work.js";

// More than this are taken to count, which keeps the command line for git short.
const MAX_ASKED = 500;

/** The human gates and constraints, as they judge one call of a session. */
export function gateCall(project: Project, session: string | undefined): Policy {
  const work = session === undefined ? undefined : openWork(project, session);
  return (call) => {
    const facts = { ...call, touches: ownChanges(project, call) };
    const readEdit = callEdits(project, facts.effect.writes, facts.touches);
    const wholeChange = (): string[] =>
      countedFiles(project, [...(work?.files ?? []), ...filesOf(facts.touches)]);
    const { config, repo } = project;
    const attempts = facts.attended ? undefined : work?.attempts;
    const verdict = judge(
      [
        ...changePolicies(config, { ignoreCase: repo.ignoreCase, readEdit, wholeChange }),
        ...(attempts ? [limitAttempts(config.changes.max_attempts, attempts)] : []),
      ],
      facts,
    );
    if (verdict.kind === "pass") return verdict;
    const findings = withoutOwnDoing(verdict.findings, { project, facts, readEdit, work });
    return verdictOf(findings.filter((finding) => !isSettled(finding, project, facts, work)));
  };
}

/** Notes a call that is let through, and tells whether Repair must look at what it does. */
export function admitCall(
  project: Project,
  session: string,
  call: ToolCall,
  facts: Facts,
): boolean {
  if (project.config.safety.max_files !== undefined) noteChanges(project, session, facts);
  const { effect, touches } = facts;
  if (effect.writes.some(({ tree }) => tree)) return true;
  const changes = touches.filter(isChange);
  // Even text that is spelt out on a command line is no sure thing: the command may not be reached.
  const readEdit = call.kind === "file" ? callEdits(project, effect.writes, changes) : undefined;
  return changes.some(
    ({ path }) => readEdit?.(path) === undefined && project.paths.reviewed.has(path),
  );
}

/** Adds a call to the session's change. A scratch file that goes again leaves it. */
function noteChanges(project: Project, session: string, facts: Facts): void {
  const changes = ownChanges(project, facts);
  const [written = [], deleted = []] = ["write", "delete"].map((access) =>
    filesOf(changes.filter((touch) => touch.access === access)),
  );
  if (written.length + deleted.length === 0) return;
  updateWork(project, session, (work) => {
    const known = new Set(work.files);
    const isNew = (path: string): boolean => !known.has(path) && !statOf(`${project.root}/${path}`);
    const created = new Set([...work.created, ...written.filter(isNew)]);
    const gone = new Set(deleted.filter((path) => created.has(path)));
    const kept = (paths: readonly string[]): string[] =>
      [...new Set(paths)].filter((path) => !gone.has(path));
    return { files: kept([...known, ...written, ...deleted]), created: kept([...created]) };
  });
}

/**
 * What the call is sure to change by its own hand. A switch of branch is git's doing, and a
 * formatter run over a folder may change nothing: what those do is looked at afterwards.
 */
function ownChanges(project: Project, { effect, touches }: Facts): Touch[] {
  const isOwn = ({ revision }: Target): boolean => revision === undefined;
  const [writes, deletes] = [effect.writes.filter(isOwn), effect.deletes.filter(isOwn)];
  const isAllOwn = writes.length + deletes.length === effect.writes.length + effect.deletes.length;
  const own = isAllOwn ? touches : gatherTouches(project, { ...effect, writes, deletes });
  return own.filter((touch) => isChange(touch) && !(touch.swept && touch.access === "write"));
}

function filesOf(touches: readonly Touch[]): string[] {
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

/** Some consent is to more than one call: to a whole attempt, or, at the prompt, to a large change. */
function isSettled(
  { rule, subject }: Finding,
  project: Project,
  facts: Facts,
  work: Work | undefined,
): boolean {
  if (work === undefined) return false;
  if (rule === "file-count" && filesOf(facts.touches).every((path) => work.files.includes(path)))
    return true;
  const lasts = rule === "attempts" || (rule === "file-count" && facts.attended);
  return lasts && consentsTo(project, work).has(subject);
}
