import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { DEFAULT_DENYLIST, pathSet, pathWithin } from "@pawl/core";
import { queryGit } from "@pawl/git";
import type { FileChange, FileState, SetAside } from "@pawl/oracle";
import { counted, redact } from "@pawl/text";
import { parsePatch, type StructuredPatchHunk, structuredPatch } from "diff";
import type { FileDiff } from "../model.js";
import { type Recorded, savedBy } from "./entries.js";
import type { Sources } from "./sources.js";

const MAX_FILES = 20;
const MAX_LINES = 120;
const MAX_BYTES = 512 * 1024;
const MAX_EDITS = 4000;
// A secret in such a file need not look like one, so redaction is not enough.
const MAY_HOLD_SECRETS =
  /\.env$|(^|\/)(\.env|\.dev\.vars|\.npmrc|\.netrc|\.git\/config)|secret|credential|_key|\.(pem|key)$|^\/|\.local\.json$/i;

/** The diffs behind a repair or a tick's commit. */
export function diffsOf(sources: Sources, entry: Recorded): FileDiff[] | undefined {
  if (entry.type === "commit")
    return sources.attempt("A commit", () => commitDiffs(sources, entry.commit));
  const saved = savedBy(entry);
  if (saved === undefined) return undefined;
  return sources.attempt("A change that was set aside", () => {
    const { changes } = JSON.parse(readFileSync(`${saved}/changes.json`, "utf8")) as SetAside;
    return firstFew(
      changes,
      (change) => hidden(sources, change.path) ?? savedDiff(sources, saved, change),
    );
  });
}

/** The diff of a change to the frozen tests, cut short as any other is. */
export function proposalDiffs(title: string, diff: string): FileDiff[] {
  const lines = diff.trimEnd().split(/\r?\n/);
  const more = lines.length - MAX_LINES;
  const note = more > 0 ? counted(more, "more line") : undefined;
  return [{ path: title, lines: lines.slice(0, MAX_LINES), note }];
}

function commitDiffs(sources: Sources, commit: string): FileDiff[] | undefined {
  const args = ["show", "--format=", "--no-prefix", "--no-renames", "--end-of-options", commit];
  const patch = queryGit(args, sources.place.root);
  if (!patch) return undefined;
  return firstFew(parsePatch(patch), ({ oldFileName, newFileName, hunks }) => {
    const path = (newFileName === "/dev/null" ? oldFileName : newFileName) ?? "";
    return hidden(sources, path) ?? fromHunks(path, hunks);
  });
}

function firstFew<T>(items: readonly T[], diff: (item: T) => FileDiff): FileDiff[] {
  const more = items.length - MAX_FILES;
  const rest = more > 0 ? [{ path: "…", lines: [], note: counted(more, "more file") }] : [];
  return [...items.slice(0, MAX_FILES).map(diff), ...rest];
}

function hidden({ project, withheld }: Sources, path: string): FileDiff | undefined {
  const isHeldOut = project?.paths.holdout.has(path) ?? true;
  const isDenied = (project?.paths.denylist ?? pathSet(DEFAULT_DENYLIST)).has(path);
  if (MAY_HOLD_SECRETS.test(path))
    return { path, lines: [], note: "not shown: it may hold secrets" };
  return withheld && (isHeldOut || isDenied) ? { path, lines: [], note: "withheld" } : undefined;
}

function savedDiff(
  { place }: Sources,
  folder: string,
  { path, before, after }: FileChange,
): FileDiff {
  const read = (state: FileState | undefined, copy?: string): string | undefined => {
    if (state?.kind !== "file") return state?.kind === "link" ? `link to ${state.content}\n` : "";
    const stored = /^\w+$/.test(state.content) ? `${place.repoDir}/objects/${state.content}` : "";
    const file = [stored, copy].find((each) => each && existsSync(each));
    // An agent could have written a run's copy, and made it a link to any file of the user's.
    const isOurs =
      file && pathWithin(realpathSync(file === copy ? folder : place.repoDir), realpathSync(file));
    return isOurs ? smallText(file) : undefined;
  };
  const [old, fresh] = [read(before), read(after, `${folder}/files/${path}`)];
  if (old === undefined || fresh === undefined) {
    return { path, lines: [], note: "not shown: binary, large or no longer saved" };
  }
  const patch = structuredPatch("", "", old, fresh, "", "", {
    context: 3,
    maxEditLength: MAX_EDITS,
  });
  return patch ? fromHunks(path, patch.hunks) : { path, lines: [], note: "not shown: rewritten" };
}

function smallText(file: string): string | undefined {
  const stats = statSync(file);
  const text = stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(file, "utf8") : "\0";
  // Redacted whole, since a hunk may hold only the middle of a private key.
  return text.includes("\0") ? undefined : redact(text);
}

function fromHunks(path: string, hunks: readonly StructuredPatchHunk[]): FileDiff {
  const text = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  if (text.length === 0) return { path, lines: [], note: "no line of text differs" };
  const lines = redact(text.join("\n")).split(/\r?\n/);
  const more = lines.length - MAX_LINES;
  return {
    path,
    lines: lines.slice(0, MAX_LINES),
    note: more > 0 ? counted(more, "more line") : undefined,
  };
}
