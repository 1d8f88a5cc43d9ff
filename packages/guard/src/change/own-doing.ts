import {
  type Edit,
  type Facts,
  type Finding,
  gateDependencies,
  gateTestChanges,
  isProtected,
  type ReadEdit,
  type Verdict,
} from "@pawl/core";
import { readTextAt } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { upstreamCommit } from "../repair/upstream.js";
import type { Work } from "./work.js";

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

  const bases = new Set([work?.base, upstreamCommit(project) ?? work?.base]);
  const objections = [...bases].map((revision) => {
    const since = (path: string): Edit | undefined => {
      const edit = readEdit(path);
      if (edit === undefined || wasThereBefore(path, judged)) return edit;
      const before = revision && readTextAt(project.root, { kind: "revision", revision }, path);
      return { ...edit, before };
    };
    return new Set(
      [gateDependencies(since), gateTestChanges(since, config)].flatMap((policy) =>
        subjectsOf(policy(facts)),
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

/** Whether the file is as the session found it, committed or not. A dry run has made nothing. */
function wasThereBefore(path: string, { project, work }: Judged): boolean {
  const stats = statOf(`${project.root}/${path}`);
  return work === undefined || (stats !== undefined && stats.ctimeMs < Date.parse(work.startedAt));
}

function subjectsOf(verdict: Verdict): string[] {
  return verdict.kind === "pass" ? [] : verdict.findings.map(({ subject }) => subject);
}
