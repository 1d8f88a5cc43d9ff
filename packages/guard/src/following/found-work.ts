import type { Stats } from "node:fs";
import { isByProduct } from "@pawl/core";
import { findCommit, hashWorkFiles, listStashes, readCommittedBlobs } from "@pawl/git";
import { listSome, quote } from "@pawl/text";
import type { GuardEvent } from "../events.js";
import { readAuthorship } from "../facts/authorship.js";
import { holdsMost, linesFound, linesInGit, linesOnDisk, without } from "../facts/lines.js";
import { inWorktree } from "../messages.js";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { isWrittenIn, readActivity } from "../records/activity.js";
import {
  type FoundFile,
  type FoundWork,
  markOf,
  readFoundWork,
  writeFoundWork,
} from "../records/found-work.js";
import { readHistory } from "./history.js";
import { noticeOfFailure } from "./notice.js";
import { chooseWork, listWork, saveWork, type WorkFile } from "./save-work.js";

const MAX_TIPS = 100;
// With more files than this, one is not compared with another.
const MAX_COMPARED = 100;

/** A turn begins. Saves the uncommitted work, and notes the part that the session did not make. */
export function noteFoundWork(project: Project, event: GuardEvent): string[] {
  return orNotice(project, event, "save your uncommitted work", () => {
    const { session, type } = event;
    const work = listWork(project);
    const at = Date.now();
    const known = readFoundWork(project, session);
    const now = [findCommit(project.root, "HEAD") ?? [], listStashes(project.root)].flat();
    const tips = [...new Set([...(known?.tips ?? []), ...now])].slice(-MAX_TIPS);
    if (known?.files.length === 0 && work.length === 0 && `${tips}` === `${known.tips}`) return [];

    const isPrompted = type === "turn-start" || (type === "session-start" && !event.continues);
    const spans = known ? readActivity(project, session, { since: known.since, isPrompted }) : [];
    const isOwn = ({ path, stats }: WorkFile): boolean =>
      isWrittenIn(spans, `${project.root}/${path}`, stats);
    const chosen = chooseWork(project, work);
    const saved = saveWork(project, session, chosen, isOwn);
    const kept = new Map(saved?.files.map(({ path, state }) => [path, state]));
    const files = new Map(known?.files.map((file): [string, FoundFile] => [file.path, file]));
    const others = chosen.filter((file) => !isOwn(file));
    const found = withoutCommitted(project, others, files);
    const uncommitted = new Set(work.map(({ path }) => path));
    const author = readAuthorship(project, session);
    for (const [path, file] of files) {
      if (uncommitted.has(path)) continue;
      // Work that has been thrown away has no claim on what is written there next.
      if (author.isTakenIn(path)) files.set(path, { ...file, savedAs: undefined });
      else files.delete(path);
    }
    for (const file of found) {
      const state = kept.get(file.path);
      const copy = state?.kind === "file" ? state.content : undefined;
      files.set(file.path, { ...file, at, copy, savedAs: state && saved?.id });
    }
    const start = known ?? {
      session,
      since: new Date(at).toISOString(),
      commits: readHistory(project).local,
    };
    writeFoundWork(project, { ...start, tips, files: [...files.values()] });
    return [];
  });
}

/** What git can write again is nobody's work, as after a move, or a merge that stopped at a conflict. */
function withoutCommitted(
  { root }: Project,
  work: readonly WorkFile[],
  known: ReadonlyMap<string, FoundFile>,
): Pick<FoundFile, "path" | "mark" | "blob">[] {
  const files = work.map(({ path, stats }) => ({ path, mark: markOf(stats) }));
  const fresh = files.filter(({ path, mark }) => known.get(path)?.mark !== mark);
  const blobs = hashWorkFiles(
    root,
    fresh.map(({ path }) => path),
  );
  const committed = blobs.size > 0 ? readCommittedBlobs(root) : undefined;
  return files.flatMap(({ path, mark }) => {
    const [old, blob] = [known.get(path), blobs.get(path)];
    if (old?.mark === mark) return { path, mark, blob: old.blob };
    return blob !== undefined && committed?.has(blob) ? [] : { path, mark, blob };
  });
}

/** A turn ends. Tells the user, once, of work that the session found and that is now gone. */
export function reportLostWork(project: Project, event: GuardEvent): string[] {
  return orNotice(project, event, "look at your uncommitted work", () => {
    const { session } = event;
    const found = readFoundWork(project, session);
    const lost = found === undefined ? [] : findLost(project, found);
    if (found === undefined || lost.length === 0) return [];
    const told = new Set(lost);
    const files = found.files.map((file) =>
      told.has(file) ? { ...file, savedAs: undefined } : file,
    );
    writeFoundWork(project, { ...found, files });
    return [...new Set(lost.flatMap(({ savedAs }) => savedAs ?? []))].map((setAside) => {
      const paths = lost.filter(({ savedAs }) => savedAs === setAside).map(({ path }) => path);
      project.journal.append({ type: "work-lost", session, setAside, paths });
      const where = inWorktree(project);
      const way = project.inMemory
        ? `It is saved as ${setAside}`
        : `\`pawl restore ${setAside}\`${where && " there"} brings it back`;
      return `Pawl: the uncommitted work in ${listSome(paths.map(quote)).join(", ")}${where} is gone. ${way}.`;
    });
  });
}

/** The files that were emptied, or that are neither uncommitted, nor moved, nor in a commit or a stash. */
function findLost(project: Project, { session, files }: FoundWork): FoundFile[] {
  const statsOf = (path: string): Stats | undefined => statOf(`${project.root}/${path}`);
  const isUntouched = ({ path, mark }: FoundFile): boolean => markOf(statsOf(path)) === mark;
  const touched = files.filter((file) => file.savedAs !== undefined && !isUntouched(file));
  if (touched.length === 0) return [];
  const work = listWork(project).filter(({ stats }) => stats.size > 0);
  const commits = readAuthorship(project, session).newCommits();
  const places = new Set(
    [...work, ...commits.flatMap(({ changes }) => changes)].map(({ path }) => path),
  );
  const marks = new Set([...places].map((path) => markOf(statsOf(path))));
  const gone = touched.filter(
    ({ path, mark }) => !places.has(path) && !marks.has(mark) && !isByProduct(path),
  );
  if (gone.length === 0 || gone.length > MAX_COMPARED) return gone;
  // A line that was there before shows nothing.
  const base = commits[0] ? `${commits[0].id}^` : "HEAD";
  const since = Math.min(...gone.map(({ at }) => at));
  const changed = [...places]
    .filter((path) => (statsOf(path)?.ctimeMs ?? 0) >= since)
    .slice(0, MAX_COMPARED)
    .map((path) =>
      without(linesOnDisk(`${project.root}/${path}`), linesInGit(project.root, `${base}:${path}`)),
    );
  return gone.filter((file) => !livesOn(project, file, changed));
}

/** Whether only white space went, or a file that has changed since has the work, as after a move and an edit. */
function livesOn(
  project: Project,
  file: FoundFile,
  changed: readonly (readonly string[])[],
): boolean {
  const lines = linesFound(project, file);
  if (lines === undefined) return false;
  const committed = linesInGit(project.root, `HEAD:${file.path}`);
  const work = without(lines, committed);
  return lines.join("\n") === committed.join("\n") || changed.some((text) => holdsMost(text, work));
}

/** No turn is refused or held for want of this. */
function orNotice(
  project: Project,
  event: GuardEvent,
  purpose: string,
  work: () => string[],
): string[] {
  try {
    return project.state.locked(work);
  } catch (error) {
    return [noticeOfFailure(project, event, purpose, error)];
  }
}
