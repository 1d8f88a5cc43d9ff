import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { queryGit } from "./query.js";

/** Two versions of a file, and the one that both came from. */
export type Sides = Readonly<Record<"ours" | "base" | "theirs", string | Uint8Array>>;

/** Merges two versions of a file as git does. Where they conflict, or are binary, there is no result. */
export function mergeFile({ ours, base, theirs }: Sides): Buffer | undefined {
  const folder = mkdtempSync(`${tmpdir()}/pawl-merge-`);
  try {
    const sides = Object.entries({ ours, base, theirs });
    for (const [name, content] of sides) writeFileSync(`${folder}/${name}`, content);
    const isClean = queryGit(["merge-file", ...sides.map(([name]) => name)], folder) !== undefined;
    return isClean ? readFileSync(`${folder}/ours`) : undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
