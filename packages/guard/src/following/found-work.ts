import type { Stats } from "node:fs";
import { isByProduct, messageOf } from "@pawl/core";
import { hashWorkFiles, readCommittedBlobs } from "@pawl/git";
import { listSome, quote, redact } from "@pawl/text";
import type { GuardEvent } from "../events.js";
import { readAuthorship } from "../facts/authorship.js";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { isWrittenIn, readActivity } from "../records/activity.js";
import {
  type FoundFile,
  type FoundWork,
  readFoundWork,
  writeFoundWork,
} from "../records/found-work.js";
import { readHistory } from "./history.js";
import { chooseWork, listWork, saveWork, type WorkFile } from "./save-work.js";

/** A turn begins. Saves the uncommitted work, and notes the part that the session did not make. */
export function noteFoundWork(project: Project, event: GuardEvent): string[] {
  return orNotice(project, event, "save your uncommitted work", () => {
    const { session, type } = event;
    const work = listWork(project);
    const at = Date.now();
    const known = readFoundWork(project, session);
    if (known?.files.length === 0 && work.length === 0) return [];

    const isPrompted = type === "turn-start" || (type === "session-start" && !event.continues);
    const spans = known ? readActivity(project, session, { since: known.since, isPrompted }) : [];
    const isOwn = ({ path, stats }: WorkFile): boolean =>
      isWrittenIn(spans, `${project.root}/${path}`, stats);
    const chosen = chooseWork(project, work);
    const saved = saveWork(project, session, chosen, isOwn);
    const kept = new Set(saved?.files.map(({ path }) => path));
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
    for (const file of found)
      files.set(file.path, { ...file, at, savedAs: kept.has(file.path) ? saved?.id : undefined });
    const start = known ?? {
      session,
      since: new Date(at).toISOString(),
      commits: readHistory(project).local,
    };
    writeFoundWork(project, { ...start, files: [...files.values()] });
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
      const way = project.inMemory
        ? `It is saved as ${setAside}`
        : `\`pawl restore ${setAside}\` brings it back`;
      return `Pawl: the uncommitted work in ${listSome(paths.map(quote)).join(", ")} is gone. ${way}.`;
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
  return touched.filter(
    ({ path, mark }) => !places.has(path) && !marks.has(mark) && !isByProduct(path),
  );
}

function markOf(stats: Stats | undefined): string {
  return `${stats?.size} ${stats?.mtimeMs}`;
}

/** No turn is refused or held for want of this. */
function orNotice(
  project: Project,
  { session, type }: GuardEvent,
  purpose: string,
  work: () => string[],
): string[] {
  try {
    return project.state.locked(work);
  } catch (error) {
    const problem = redact(messageOf(error));
    project.journal.append({ type: "error", session, event: type, problem });
    return [`Pawl could not ${purpose}. ${problem}`];
  }
}
