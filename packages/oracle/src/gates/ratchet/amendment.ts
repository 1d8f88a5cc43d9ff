import { type TreeFile, textOf } from "@pawl/git";
import { createTwoFilesPatch } from "diff";
import { hashText } from "../../files/store.js";
import type { TestChange } from "../room/plan.js";

/** A change to what the frozen tests expect, which only a person can tell from cheating. */
export interface Amendment {
  /** Names the changes to the tests, and no other content. */
  readonly digest: string;
  /** The frozen tests that fail on the work, are missing or do not compile. */
  readonly broken: readonly string[];
  /** The tests that the work deletes, skips or focuses. */
  readonly dropped: readonly string[];
  /** Every file that would be frozen as the work has it. */
  readonly files: readonly string[];
  /** From the frozen files to those. It is an agent's text. */
  readonly diff: string;
}

// Past this a file is shown as replaced whole, which keeps the comparison quick.
const MAX_EDITS = 2_000;

/** The amendment that would freeze these changes. */
export function amendmentOf(
  changes: readonly TestChange[],
  tests: Pick<Amendment, "broken" | "dropped">,
): Amendment {
  const identity = changes.map(({ path, frozen, own }) => [path, frozen?.id, own?.id, own?.mode]);
  return {
    digest: hashText(JSON.stringify(identity)).slice(0, 32),
    ...tests,
    files: changes.map(({ path }) => path),
    diff: diffOf(changes),
  };
}

/** The changes as one patch, with new files last. */
export function diffOf(changes: readonly TestChange[]): string {
  return changes
    .toSorted((a, b) => Number(a.frozen === undefined) - Number(b.frozen === undefined))
    .map(patchOf)
    .join("");
}

function patchOf({ path, frozen, own, inline }: TestChange): string {
  const nameOf = (file: TreeFile | undefined): string =>
    inline ? `${path} (its inline tests)` : file === undefined ? "/dev/null" : path;
  const header = `--- ${nameOf(frozen)}\n+++ ${nameOf(own)}\n`;
  const [before, after] = [textOf(frozen) ?? "", textOf(own) ?? ""];
  const mode =
    frozen && own && frozen.mode !== own.mode ? `mode ${frozen.mode} → ${own.mode}\n` : "";
  if (before.includes("\0") || after.includes("\0")) return `${header}${mode}(binary content)\n`;
  const options = { context: 3, maxEditLength: MAX_EDITS };
  const patch = createTwoFilesPatch("", "", before, after, undefined, undefined, options);
  const marked = (text: string, mark: string): string =>
    text === "" ? "" : `${text.replace(/\n$/, "").replace(/^/gm, mark)}\n`;
  return header + mode + (patch?.replace(/^[^@]*/, "") ?? marked(before, "-") + marked(after, "+"));
}
