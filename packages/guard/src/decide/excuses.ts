import {
  type Finding,
  findingsOf,
  gateDependencies,
  gateTestChanges,
  includesSubject,
  isProtected,
  type ReadEdit,
  type Subject,
  subjectKey,
} from "@pawl/core";
import { type ChangeFacts, filesOf } from "../facts/change.js";
import { isAboutContent, type OwnWork } from "../facts/own-work.js";
import type { Rules } from "./judge-call.js";

/**
 * Drops the objections to a session reworking its own work. A test counts only if the session
 * found it there or upstream has it, and a package only if neither already asked for it.
 */
export function withoutOwnDoing(
  findings: readonly Finding[],
  { facts, edits }: OwnWork,
  { paths, config }: Rules,
): Finding[] {
  const objections = edits.map((since) => {
    const readEdit: ReadEdit = (path) => since.get(path);
    const policies = [gateDependencies(readEdit), gateTestChanges(readEdit, config)];
    return new Set(
      policies
        .flatMap((policy) => findingsOf(policy(facts)))
        .map(({ subject }) => subjectKey(subject)),
    );
  });
  return findings.filter((finding) => {
    if (!isAboutContent(finding)) return true;
    const stands = (keys: ReadonlySet<string>): boolean => keys.has(subjectKey(finding.subject));
    if (finding.rule === "dependency") return objections.every(stands);
    // A frozen file has a stricter guard, and one question is enough.
    return (
      !isProtected(finding.path ?? "", paths.protected, paths.appendOnly) && objections.some(stands)
    );
  });
}

/** Whether consent to a finding is for more than one call: a whole attempt or, at the prompt, a large change or edits outside. */
export function consentLasts({ rule, subject }: Finding, attended: boolean): boolean {
  return (
    rule === "attempts" || (attended && (rule === "file-count" || subject.kind === "edit-outside"))
  );
}

/** Drops what the session has been allowed already, and a file count that this call does not raise. */
export function withoutSettled(
  findings: readonly Finding[],
  { facts, work }: ChangeFacts,
  consents: readonly Subject[],
): Finding[] {
  const addsNoFile = (): boolean =>
    work !== undefined && filesOf(facts.touches).every((path) => work.files.includes(path));
  return findings.filter((finding) => {
    if (finding.rule === "file-count" && addsNoFile()) return false;
    return !(consentLasts(finding, facts.attended) && includesSubject(consents, finding.subject));
  });
}
