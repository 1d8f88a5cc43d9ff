import { resolve } from "node:path";
import type { Config } from "@pawl/config";
import {
  effectOf,
  type Facts,
  type GitState,
  linesOf,
  type PathChange,
  pathSet,
  type ReadEdit,
  type Target,
  type Touch,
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

// Reading a file's two sides may start git twice.
const MS_PER_FILE = 200;

/**
 * Puts a finished change to a user's policies as one call of a file tool, so that a policy written
 * for calls suits it. They are not shown the held-out files, which their reasons could quote.
 */
export function judgeByCustom(
  judging: CustomJudging,
  known: Pick<Facts, "touches" | "attended">,
): Verdict {
  const { code, config, place, changes, readEdit } = judging;
  const cwd = place?.root ?? "/";
  const heldOut = pathSet(config.safety.holdout_paths, { ignoreCase: true });
  const touches = known.touches.filter(({ path }) => !heldOut.has(path));
  const oldNames = new Map(changes.map(({ path, from }) => [path, from ?? path]));
  // A file is read only if a policy looks at its text.
  const withText = <Part extends object>(part: Part, { access, path }: Touch): Part => {
    const get = (): string | undefined =>
      textAdded(readEdit(oldNames.get(path) ?? path)?.before, readEdit(path)?.after);
    return access === "write"
      ? Object.defineProperty(part, "text", { get, enumerable: true })
      : part;
  };
  const targets = (access: Touch["access"]): Target[] =>
    touches
      .filter((touch) => touch.access === access)
      .map((touch) => withText({ path: resolve(cwd, touch.path) }, touch));

  const newFacts = (): Facts => {
    const files = { writes: targets("write"), deletes: targets("delete"), reads: [] };
    return {
      call: { kind: "file", tool: "change", cwd, ...files },
      effect: { ...effectOf(files), commands: [] },
      touches: touches.map((touch) => withText({ ...touch }, touch)),
      attended: known.attended,
      git(dir = cwd): GitState {
        const repo = findRepository(dir);
        return repo ? readGitState(repo, place?.host.env) : structuredClone(NO_REPOSITORY);
      },
    };
  };
  return askCustom({ ...place?.host, code }, newFacts, touches.length * MS_PER_FILE);
}

/** What a file held already is not held against the change, but another copy of a line is. */
function textAdded(before: string | undefined, after: string | undefined): string | undefined {
  if (after === undefined) return undefined;
  const left = new Map<string, number>();
  for (const line of before === undefined ? [] : linesOf(before))
    left.set(line, (left.get(line) ?? 0) + 1);
  const added: string[] = [];
  for (const line of linesOf(after)) {
    const count = left.get(line) ?? 0;
    if (count === 0) added.push(line);
    else left.set(line, count - 1);
  }
  return added.join("\n");
}
