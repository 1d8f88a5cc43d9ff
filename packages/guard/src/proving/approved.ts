import { type Finding, subjectKey, type Verdict, verdictOf } from "@pawl/core";
import { hashText } from "@pawl/oracle";
import { readPolicyCode } from "../custom/pins.js";
import type { Diff } from "../facts/diff.js";
import type { Project } from "../project/project.js";
import { findEntries } from "../records/find-entries.js";
import { redactSubjects } from "../records/requests.js";

const HOUR_MS = 3_600_000;

/**
 * Drops the findings that a person has already settled, so that approved work can be committed:
 * what they approved within `expire_after_hours`, and a policy file as they froze it.
 */
export function withoutApproved(verdict: Verdict, diff: Diff, project: Project): Verdict {
  if (verdict.kind === "pass") return verdict;
  const { config, freeze, journal } = project;
  const since = new Date(Date.now() - config.approvals.expire_after_hours * HOUR_MS).toISOString();
  const given = [...findEntries(journal, ["approval", "consent"], { since })];
  const approved = new Set(given.flatMap(({ subjects }) => subjects).map(subjectKey));
  const isFrozenPolicy = ({ rule, path = "" }: Finding): boolean =>
    rule === "self-protection" &&
    (Object.hasOwn(freeze.sources, path)
      ? diff.readEdit(path)?.after === freeze.sources[path]
      : isAsPinned(project, path, diff));
  const keys = redactSubjects(
    project,
    verdict.findings.map(({ subject }) => subject),
  ).map(subjectKey);
  return verdictOf(
    verdict.findings.filter((each, at) => !approved.has(keys[at] ?? "") && !isFrozenPolicy(each)),
  );
}

/** Git may have changed the line ends of what is on disk. */
function isAsPinned(project: Project, path: string, { readEdit }: Diff): boolean {
  return readPolicyCode(project).some(({ sources }) => {
    const text = Object.hasOwn(sources, path) ? readEdit(path)?.after : undefined;
    const spellings = text === undefined ? [] : [text, text.replaceAll("\n", "\r\n")];
    return spellings.some((each) => hashText(each) === sources[path]);
  });
}
