import { bytesOf, isCutShort, isSameTreeFile, type TreeChange, type TreeFile } from "@pawl/git";
import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";
import { agreesWith, bare, type Hunk, hasHunk, hunksBetween } from "./hunks.js";

// Git can bring an agent's lines back at any time, and in any worktree: by a stash, a switch of
// branch, a merge or a rebase. So they are remembered, until a person accepts them.

/** What agents have done to one test file. */
export interface FileEdits {
  /** The oldest first. */
  readonly hunks: readonly Hunk[];
  readonly created?: boolean;
  readonly deleted?: boolean;
  /** Lines of the hunks that a person has accepted. */
  readonly agreed: readonly string[];
  /** Recent pairs of a frozen and an agent's version, between which a person has changed nothing. */
  readonly pairs: readonly string[];
}

/** One version of a test file that an agent made from another. */
export interface AgentEdit extends TreeChange {
  /** What is in this is a person's, even if the agent committed it. */
  readonly frozen: TreeFile | undefined;
}

/** For each path, where in the store its edits are. */
type Index = ReadonlyMap<string, string>;

const FORMAT: StoredFormat<{ readonly files: readonly (readonly [string, string])[] }> = {
  version: 1,
  isValid: ({ files }) => Array.isArray(files),
  fix: "A person must check the tests, then run `pawl freeze`.",
};
const MAX_PAIRS = 20;
// No line that was read as Latin-1 starts so.
const WHOLE_FILE = "\u2588";

/** The paths of the tests that agents have changed, each with the way to read how. */
export function readAgentEdits(place: Place): Map<string, () => FileEdits> {
  return new Map([...readIndex(place)].map(([path, hash]) => [path, () => load(place, hash)]));
}

/** Remembers what an agent has written. */
export function noteAgentEdits(place: Place, edits: readonly AgentEdit[]): void {
  update(
    place,
    edits,
    ({ before, after, frozen }, known = { hunks: [], agreed: [], pairs: [] }) => {
      const isFromFreeze = isSameTreeFile(before, frozen);
      if (
        isSameTreeFile(after, frozen) ||
        (isFromFreeze && known.pairs.includes(pairOf(frozen, after)))
      )
        return undefined;
      const [was, is, kept] = [linesOf(before), linesOf(after), linesOf(frozen)];
      const found = after === undefined ? [] : hunksBetween(was, is);
      const fresh = found.filter((hunk) => isFromFreeze || hasHunk(is, hunk, kept));
      const texts = new Set(fresh.map((hunk) => JSON.stringify(hunk)));
      return {
        hunks: [...known.hunks.filter((hunk) => !texts.has(JSON.stringify(hunk))), ...fresh],
        created: known.created || (before === undefined && frozen === undefined),
        deleted: known.deleted || (after === undefined && frozen !== undefined),
        agreed: known.agreed,
        pairs: [...known.pairs, ...(isFromFreeze ? [pairOf(frozen, after)] : [])].slice(-MAX_PAIRS),
      };
    },
  );
}

/** Forgets the edits that these versions hold, because a person has said yes to them. */
export function acceptVersions(
  place: Place,
  versions: readonly { readonly path: string; readonly after: TreeFile | undefined }[],
): void {
  update(place, versions, ({ after }, known) => {
    if (known === undefined) return undefined;
    if (after === undefined) return { ...known, deleted: false };
    const lines = linesOf(after);
    const accepted = new Set([...lines.map(bare), ...known.agreed]);
    const hunks = known.hunks.filter((hunk) => !agreesWith(lines, hunk));
    const agreed = hunks
      .flatMap(({ added }) => added.map(bare))
      .filter((line) => accepted.has(line));
    return { hunks, deleted: known.deleted, agreed: [...new Set(agreed)], pairs: [] };
  });
}

/** Names two versions of a file. */
export function pairOf(frozen: TreeFile | undefined, other: TreeFile | undefined): string {
  return [frozen, other].map((file) => `${file?.id} ${file?.mode}`).join(" ");
}

/** A file's lines. As Latin-1, any bytes come back as they were. A large file is one line, its id. */
export function linesOf(file: TreeFile | undefined): string[] {
  if (file === undefined) return [];
  const bytes = bytesOf(file);
  return isCutShort(bytes) ? [`${WHOLE_FILE}${file.id}`] : bytes.toString("latin1").split("\n");
}

/** Whether any of these lines stands for a large file, so that no file can be made of them. */
export function hasLargeFile(lines: readonly string[]): boolean {
  return lines.some((line) => line.startsWith(WHOLE_FILE));
}

function update<Item extends { readonly path: string }>(
  place: Place,
  items: readonly Item[],
  change: (item: Item, known: FileEdits | undefined) => FileEdits | undefined,
): void {
  if (items.length === 0) return;
  place.state.locked(() => {
    const index = new Map(readIndex(place));
    let isChanged = false;
    for (const item of items) {
      const hash = index.get(item.path);
      const edits = change(item, hash === undefined ? undefined : load(place, hash));
      if (edits === undefined) continue;
      isChanged = true;
      const isEmpty =
        edits.hunks.length + edits.pairs.length === 0 && !edits.created && !edits.deleted;
      if (isEmpty) index.delete(item.path);
      else index.set(item.path, place.store.addText(JSON.stringify(edits)));
    }
    if (isChanged)
      place.state.write(`${place.repoDir}/agent-edits.json`, FORMAT, { files: [...index] });
  });
}

function readIndex({ state, repoDir }: Place): Index {
  return new Map(state.read(`${repoDir}/agent-edits.json`, FORMAT)?.files);
}

function load({ store }: Place, hash: string): FileEdits {
  return JSON.parse(store.readText(hash));
}
