import {
  type Edit,
  type Facts,
  type Finding,
  gateDependencies,
  gateTestChanges,
  isProtected,
  isTestFile,
  type ReadEdit,
  type Touch,
  type Verdict,
} from "@pawl/core";
import { queryGit, readTextAt, splitEntries } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { upstreamCommit } from "../repair/upstream.js";
import { MAX_JUDGED_BYTES } from "./edits.js";
import type { Work } from "./work.js";

const MAX_OTHERS = 100;
// The disk's clock lags a little behind the system's.
const CLOCK_SLACK_MS = 20;

/** A change, and the session that makes it. */
export interface Judged {
  readonly project: Project;
  readonly facts: Facts;
  readonly readEdit: ReadEdit;
  readonly work: Work | undefined;
}

/**
 * Drops the objections to a session reworking its own work. A test counts only if the session
 * found it there or upstream has it, and a package only if neither already asked for it.
 * Git is asked only when there is such an objection.
 */
export function withoutOwnDoing(findings: readonly Finding[], judged: Judged): Finding[] {
  const { project, facts, readEdit, work } = judged;
  const { paths, config } = project;
  const isAboutContent = ({ rule, path }: Finding): boolean =>
    path !== undefined && (rule === "test-safety" || rule === "dependency");
  if (!findings.some(isAboutContent)) return [...findings];

  // A test that this call takes out may have been put in another file by an earlier one.
  const others = findings.some(({ rule }) => rule === "test-safety")
    ? otherChangedTests(judged)
    : [];
  const whole = {
    ...facts,
    touches: [...facts.touches, ...others.map((path): Touch => ({ access: "write", path }))],
  };
  const bases = new Set([work?.base, upstreamCommit(project) ?? work?.base]);
  const objections = [...bases].map((revision) => {
    const since = (path: string): Edit | undefined => {
      const edit = others.includes(path) ? asOnDisk(project, path) : readEdit(path);
      if (edit === undefined || (!others.includes(path) && wasThereBefore(path, judged)))
        return edit;
      const before = revision && readTextAt(project.root, { kind: "revision", revision }, path);
      return { ...edit, before };
    };
    return new Set(
      [gateDependencies(since), gateTestChanges(since, config)].flatMap((policy) =>
        subjectsOf(policy(whole)),
      ),
    );
  });
  return findings.filter((finding) => {
    if (!isAboutContent(finding)) return true;
    const stands = (subjects: ReadonlySet<string>): boolean => subjects.has(finding.subject);
    if (finding.rule === "dependency") return objections.every(stands);
    // A frozen file has a stricter guard, and one question is enough.
    return (
      !isProtected(finding.path ?? "", paths.protected, paths.appendOnly) && objections.some(stands)
    );
  });
}

/** The test files that the session has changed or added, besides those of this change. */
function otherChangedTests({ project: { root }, facts, work }: Judged): string[] {
  if (work?.base === undefined) return [];
  const listings = [
    ["diff-index", "-z", "--name-only", "--diff-filter=d", work.base, "--"],
    ["ls-files", "-z", "--others", "--exclude-standard"],
  ];
  const isNew = (path: string): boolean =>
    (statOf(`${root}/${path}`)?.ctimeMs ?? 0) >= Date.parse(work.startedAt) - CLOCK_SLACK_MS;
  return listings
    .flatMap((args) => splitEntries(queryGit(args, root)))
    .filter(
      (path) =>
        isTestFile(path) && !facts.touches.some((touch) => touch.path === path) && isNew(path),
    )
    .slice(0, MAX_OTHERS);
}

function asOnDisk({ root }: Project, path: string): Edit | undefined {
  const stats = statOf(`${root}/${path}`);
  if (!stats?.isFile() || stats.size > MAX_JUDGED_BYTES) return undefined;
  return { after: readTextAt(root, { kind: "worktree" }, path) };
}

/** Whether the file is as the session found it, committed or not. A dry run has made nothing. */
function wasThereBefore(path: string, { project, work }: Judged): boolean {
  const stats = statOf(`${project.root}/${path}`);
  return work === undefined || (stats !== undefined && stats.ctimeMs < Date.parse(work.startedAt));
}

function subjectsOf(verdict: Verdict): string[] {
  return verdict.kind === "pass" ? [] : verdict.findings.map(({ subject }) => subject);
}
