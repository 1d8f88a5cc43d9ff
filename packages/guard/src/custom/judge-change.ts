import type { Config } from "@pawl/config";
import {
  type Facts,
  type GitState,
  linesOf,
  type PathChange,
  pathSet,
  type ReadEdit,
  type Verdict,
} from "@pawl/core";
import { findRepository, readGitState } from "@pawl/git";
import type { PolicyCode } from "../host.js";
import type { Place } from "../project/place.js";
import { askCustom } from "./ask.js";

/** A finished change, and whose policies it is put to. */
export interface CustomJudging {
  readonly code: readonly PolicyCode[];
  readonly config: Config;
  readonly place: Pick<Place, "root" | "host"> | undefined;
  readonly changes: readonly PathChange[];
  readonly readEdit: ReadEdit;
}

const NO_REPOSITORY: GitState = {
  head: { kind: "unreadable", problem: "the change is in no git repository" },
  ...{ upstreams: {}, pushDefault: "simple", pushRefspecs: [] },
};

/**
 * Puts a finished change to a user's policies, with facts like those of a call. They are not shown
 * the held-out files, which their reasons could quote.
 */
export function judgeByCustom(judging: CustomJudging, facts: Omit<Facts, "git">): Verdict {
  const { code, config, place, changes, readEdit } = judging;
  const heldOut = pathSet(config.safety.holdout_paths, { ignoreCase: true });
  const touches = facts.touches.filter(({ path }) => !heldOut.has(path));
  const git = (dir = place?.root): GitState => {
    const repo = dir === undefined ? undefined : findRepository(dir);
    return repo === undefined ? NO_REPOSITORY : readGitState(repo, place?.host.env);
  };
  const oldNames = new Map(changes.map(({ path, from }) => [path, from ?? path]));
  // What a file held already is not held against the change.
  const addedText = (path: string): string | undefined => {
    const after = readEdit(path)?.after;
    if (after === undefined) return undefined;
    const old = countLines(readEdit(oldNames.get(path) ?? path)?.before);
    return linesOf(after)
      .filter((line) => {
        const left = old.get(line) ?? 0;
        old.set(line, left - 1);
        return left <= 0;
      })
      .join("\n");
  };
  return askCustom({ ...place?.host, code }, { ...facts, touches, git }, addedText);
}

function countLines(text: string | undefined): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of text === undefined ? [] : linesOf(text))
    counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}
