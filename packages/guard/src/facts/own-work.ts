import {
  type Edit,
  type Facts,
  type Finding,
  isDependencyFile,
  isTestFile,
  type ReadEdit,
  type Touch,
} from "@pawl/core";
import { queryGit, readTextAt, splitEntries } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { CLOCK_SLACK_MS } from "../records/activity.js";
import type { Work } from "../records/work.js";
import { MAX_JUDGED_BYTES } from "./edits.js";
import { upstreamCommit } from "./upstream.js";

const MAX_OTHERS = 100;

/** A change, and the session that makes it. */
export interface Judged {
  readonly project: Project;
  readonly facts: Facts;
  readonly readEdit: ReadEdit;
  readonly work: Work | undefined;
}

/** A change as it looks when it is measured from before the session's own work. */
export interface OwnWork {
  /** The change's facts, with the other tests that the session has changed. */
  readonly facts: Facts;
  /** Its edits, once from the session's first commit and once from upstream. */
  readonly edits: readonly ReadonlyMap<string, Edit | undefined>[];
}

/** Whether a finding is about what a test or a manifest holds, which the session may have written. */
export function isAboutContent({ rule, path }: Finding): boolean {
  return path !== undefined && (rule === "test-safety" || rule === "dependency");
}

/** Asks git what the session found, but only if one of the findings depends on that. */
export function readOwnWork(findings: readonly Finding[], judged: Judged): OwnWork {
  const { project, facts, readEdit, work } = judged;
  if (!findings.some(isAboutContent)) return { facts, edits: [] };
  // A test that this call takes out may have been put in another file by an earlier one.
  const others = findings.some(({ rule }) => rule === "test-safety")
    ? otherChangedTests(judged)
    : [];
  const touches = [...facts.touches, ...others.map((path): Touch => ({ access: "write", path }))];
  const paths = touches
    .map(({ path }) => path)
    .filter((path) => isTestFile(path) || isDependencyFile(path));
  const since = (revision: string | undefined, path: string): Edit | undefined => {
    const isOther = others.includes(path);
    const edit = isOther ? asOnDisk(project, path) : readEdit(path);
    if (edit === undefined || (!isOther && wasThereBefore(path, judged))) return edit;
    return {
      ...edit,
      before: revision && readTextAt(project.root, { kind: "revision", revision }, path),
    };
  };
  const bases = new Set([work?.base, upstreamCommit(project) ?? work?.base]);
  return {
    facts: { ...facts, touches },
    edits: [...bases].map((base) => new Map(paths.map((path) => [path, since(base, path)]))),
  };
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
