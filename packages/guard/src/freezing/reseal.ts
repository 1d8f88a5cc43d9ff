import { existsSync } from "node:fs";
import { messageOf } from "@pawl/core";
import { isSameTreeFile, mergeBase } from "@pawl/git";
import {
  type HeldOutState,
  hideAgain,
  listSealed,
  readCommittedIds,
  readHeldOutState,
  readSeal,
  sealHeldOut,
  withSealLock,
  writeSeal,
} from "@pawl/oracle";
import { counted, redact } from "@pawl/text";
import { heldOutFiles } from "../facts/sweep.js";
import { upstreamBehind, upstreamCommit } from "../facts/upstream.js";
import { committedFiles, headCommit } from "../project/git-records.js";
import type { Project } from "../project/project.js";
import { dropFromBaseline } from "../repair/baseline.js";
import { hideInOtherWorktrees, unfrozenOf } from "./hide-held-out.js";

/** The work of `keepSealed`, once git's index has changed. */
export function reseal(
  project: Project,
  { stamp, onlyKnown }: { readonly stamp: string; readonly onlyKnown: boolean },
): string[] {
  try {
    return project.state.locked(() => {
      const seal = readSeal(project);
      if (!seal?.on) return [];
      const mayBeTracked = seal.tracked || heldOutFiles(project, project.root).length > 0;
      const { notices, tracked, isWhole } = mayBeTracked
        ? hideTracked(project, onlyKnown)
        : { notices: [], tracked: false, isWhole: true };
      if (tracked) hideInOtherWorktrees(project, project.config.safety.holdout_paths);
      const others = Object.entries(seal.stamps ?? {}).filter(([gitDir]) => existsSync(gitDir));
      const stamps = { ...Object.fromEntries(others), [project.repo.gitDir]: stamp };
      if (isWhole) writeSeal(project, { ...seal, tracked: tracked || seal.tracked, stamps });
      return notices;
    });
  } catch (error) {
    // Most often another git holds the index. The next event tries again.
    return [`Pawl could not hide the held-out tests again. ${redact(messageOf(error))}`];
  }
}

function hideTracked(
  project: Project,
  onlyKnown: boolean,
): { notices: string[]; tracked: boolean; isWhole: boolean } {
  const patterns = project.config.safety.holdout_paths;
  const state = readHeldOutState(project.root, patterns);
  const ids = readCommittedIds(project);
  const news = findNews(project, state, ids);
  const isKnown = (path: string): boolean =>
    news.includes(path) || ids.get(path) === state.index.get(path)?.id;
  const exposed = unfrozenOf(project, state.unchanged);
  const paths = exposed.filter((path) => !onlyKnown || isKnown(path));
  withSealLock(project, () => hideAgain(project.root, state, paths));
  dropFromBaseline(project, paths);
  if (news.length > 0) {
    sealHeldOut(project, patterns, (path) => news.includes(path));
    project.journal.append({ type: "seal", files: news.length });
  }
  const sealed = readCommittedIds(project);
  const waiting = paths.filter((path) => sealed.get(path) !== state.index.get(path)?.id);
  const notices =
    waiting.length === 0
      ? []
      : [
          `Pawl: git wrote ${counted(waiting.length, "new or changed held-out file")}, now hidden. ` +
            "Where a file was sealed, that version still judges. `pawl freeze` takes git's, unless you had edited it.",
        ];
  return { notices, tracked: state.index.size > 0, isWhole: paths.length === exposed.length };
}

/** The held-out files that the upstream default branch has changed, and that git has brought here. */
function findNews(
  project: Project,
  { index, onDisk, unchanged }: HeldOutState,
  ids: ReadonlyMap<string, string>,
): string[] {
  const edited = listSealed(project).filter((path) => !ids.has(path));
  const differing = [...new Set([...index.keys(), ...ids.keys()])]
    .filter((path) => !edited.includes(path))
    .filter(
      (path) =>
        ids.get(path) !== index.get(path)?.id && (unchanged.has(path) || !onDisk.includes(path)),
    );
  const pulled = differing.length > 0 ? upstreamBehind(project, headCommit(project)) : undefined;
  if (pulled === undefined) return [];
  const upstream = committedFiles(project, pulled);
  const frozenAt = mergeBase(project.root, project.freeze.commit, upstreamCommit(project));
  const known = committedFiles(project, frozenAt);
  // A worktree that lags behind another must not take the seal back.
  const latest = committedFiles(project, upstreamCommit(project));
  return differing.filter(
    (path) =>
      ids.get(path) !== latest.get(path)?.id &&
      isSameTreeFile(index.get(path), upstream.get(path)) &&
      !isSameTreeFile(upstream.get(path), known.get(path)),
  );
}
