import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { objectId } from "@pawl/git";
import { statIfAny } from "@pawl/state";
import { Parser } from "tar/parse";
import type { Comparison, Listing } from "./package.js";
import { ifReadable } from "./scan.js";

/** The hash of one of a listing's files, in hex. */
export function digestIn(listing: Listing, path: string, algorithm: string): string | undefined {
  return listing.digest ? listing.digest(path, algorithm) : digestOf(algorithm, listing.read(path));
}

/** The hash of some content, in hex. */
export function digestOf(algorithm: string, bytes: Buffer | undefined): string | undefined {
  return bytes && createHash(algorithm).update(bytes).digest("hex");
}

/** The id of each file in a cached tarball, below its top folder. One with another digest is not read. */
export function readTarball(
  path: string,
  algorithm: string,
  digest: string,
): ReadonlyMap<string, string> | undefined {
  const bytes = ifReadable(() => readFileSync(path));
  if (bytes === undefined || digestOf(algorithm, bytes) !== digest) return undefined;
  const files = new Map<string, string>();
  const parser = new Parser({
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      const name = entry.path.replace(/^[^/]*\//, "").replace(/(?<=^|\/)\.\//g, "");
      entry.on("end", () => {
        if (entry.type.endsWith("File")) files.set(name, objectId("blob", Buffer.concat(chunks)));
      });
      entry.on("data", (chunk) => chunks.push(chunk));
    },
  });
  parser.on("error", () => files.clear());
  parser.end(bytes);
  return files.size === 0 ? undefined : files;
}

/**
 * Whether a file was there when the install ended, which is when it wrote the last of these marks.
 * It is weak evidence, for a new version of which the package manager has kept no record.
 */
export function predatesMarks(
  { locate, hasInstalled }: Comparison,
  path: string,
  marks: readonly string[],
): boolean {
  if (locate === undefined) return true;
  const ends = marks.flatMap((mark) => statIfAny(locate(mark))?.mtimeMs ?? []);
  const { mtimeMs = 0, birthtimeMs = 0 } = statIfAny(locate(path)) ?? {};
  return ends.length === 0 ? hasInstalled : Math.max(mtimeMs, birthtimeMs) <= Math.max(...ends);
}
