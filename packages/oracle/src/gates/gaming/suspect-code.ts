import { filterTree, type Tree, type TreeFile, textOf, treeFileOf } from "@pawl/git";
import type { Suspect } from "@pawl/source";
import type { Candidate, Oracle } from "../oracle.js";
import { diffOf } from "../ratchet/amendment.js";
import { findSuspectsBetween } from "./between-trees.js";

/** Source that looks written to get past the checks, which only a person can tell from honest work. */
export interface SuspectCode {
  readonly suspects: readonly Suspect[];
  /** The files that hold them. Each `digest` is git's name for the content. */
  readonly files: readonly { readonly path: string; readonly digest: string }[];
  /** What the work has changed in those files. It is an agent's text. */
  readonly diff: string;
}

/** A file as it was when a person approved the suspect code in it. */
export interface ApprovedCode {
  readonly path: string;
  readonly file: TreeFile;
}

/** What tells one suspect from another, wherever in its file it has come to stand. */
export type SuspectLine = Pick<Suspect, "kind" | "path" | "code">;

/** What is known of the work's source, besides its start. */
export interface GamingTerms {
  /** The start with a person's later changes, where it has not taken them in yet. */
  readonly since?: Tree | undefined;
  /** Suspects that the start has moved past with nobody's approval. */
  readonly unsettled?: readonly SuspectLine[] | undefined;
  /** Oldest first. */
  readonly approved?: readonly ApprovedCode[] | undefined;
}

/** What the work's source holds: what waits for a person, and the files that one has approved. */
export interface GamingCheck {
  readonly gaming?: SuspectCode | undefined;
  readonly approvedCode: readonly string[];
}

/** Looks for test gaming in what the work adds to the start. It runs nothing. */
export function checkGaming(
  oracle: Oracle,
  { files: work }: Candidate,
  start: Candidate,
  { since = start.files, unsettled = [], approved = [] }: GamingTerms = {},
): GamingCheck {
  const added = findSuspects(oracle, since, work);
  const owed = unsettled.filter(({ path }) => work.has(path));
  const asIfNew = filterTree(work, (path) => !owed.some((each) => each.path === path));
  const inherited = (owed.length === 0 ? [] : findSuspects(oracle, asIfNew, work)).filter(
    (suspect) => isAmong(owed, suspect) && !isAmong(added, suspect),
  );
  const found = [...added, ...inherited];
  const paths = [...new Set(found.map(({ path }) => path))].sort();

  const shown = new Map<string, TreeFile>();
  for (const { path, file } of approved.filter((each) => paths.includes(each.path))) {
    if (shown.get(path)?.id !== work.get(path)?.id) shown.set(path, file);
  }
  const later = shown.size === 0 ? [] : findSuspects(oracle, new Map([...work, ...shown]), work);
  const suspects = [
    ...found.filter(({ path }) => !shown.has(path)),
    ...later.filter(({ kind, path }) =>
      found.some((one) => one.kind === kind && one.path === path),
    ),
  ];
  const waiting = paths.filter((path) => suspects.some((suspect) => suspect.path === path));
  const approvedCode = paths.filter((path) => !waiting.includes(path));
  if (waiting.length === 0) return { approvedCode };

  const changes = waiting.map((path) => ({
    path,
    frozen: withoutLines(
      shown.get(path) ?? since.get(path),
      work.get(path),
      shown.has(path) ? [] : inherited.filter((suspect) => suspect.path === path),
    ),
    own: work.get(path),
  }));
  const files = waiting.map((path) => ({ path, digest: work.get(path)?.id ?? "" }));
  return { gaming: { suspects, files, diff: diffOf(changes) }, approvedCode };
}

/** The suspects between two trees, by an oracle's tests and gates. */
export function findSuspects(oracle: Oracle, start: Tree, work: Tree): Suspect[] {
  const { source, frozen } = oracle.basis();
  return findSuspectsBetween(
    { start, work, frozen: new Map([...source, ...frozen]), isSupport: oracle.isEditable },
    oracle.settings,
  );
}

/** Whether a person has approved each of the files as it was shown. */
export function isApproved({ files }: SuspectCode, approved: readonly ApprovedCode[]): boolean {
  return files.every(({ path, digest }) =>
    approved.some((each) => each.path === path && each.file.id === digest),
  );
}

function isAmong(lines: readonly SuspectLine[], { kind, path, code }: SuspectLine): boolean {
  return lines.some((each) => each.kind === kind && each.path === path && each.code === code);
}

/** The start already holds an inherited line, so a diff would not show it. */
function withoutLines(
  file: TreeFile | undefined,
  own: TreeFile | undefined,
  suspects: readonly Suspect[],
): TreeFile | undefined {
  if (file === undefined || suspects.length === 0) return file;
  const [lines = [], now = []] = [file, own].map((each) => textOf(each)?.split("\n"));
  const kept = lines.filter((text) => !suspects.some(({ line }) => now[line - 1] === text));
  return treeFileOf(kept.join("\n"), file.mode);
}
