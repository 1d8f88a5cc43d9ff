import { PawlError } from "@pawl/core";
import { queryGit } from "@pawl/git";
import { findSecrets, quote } from "@pawl/text";
import type { ForgeSite } from "./forge/open-forge.js";

/** A secret that a push would publish. It never holds the secret. */
export interface Leak {
  readonly commit: string;
  /** A file's path, or "its message". */
  readonly place: string;
  readonly kind: string;
}

type Addition = Omit<Leak, "kind"> & { readonly text: string };

// These options keep the user's config, and a file's attributes, from hiding any content.
const PATCHES = [
  "--patch",
  "--cc",
  "--root",
  "--text",
  "--unified=0",
  "--find-renames",
  "--no-prefix",
  "--submodule=short",
];

/**
 * Finds credentials in each commit that the remote does not have yet, since a secret that a later
 * commit removes is pushed all the same. It knows their shapes, and this process's own tokens.
 */
export function findLeaks(site: ForgeSite, commit: string): Leak[] {
  const known = Object.entries(site.env).filter(([name, value = ""]) => {
    return /_(API_KEY|TOKEN)$/.test(name) && value.trim().length >= 16;
  });
  return additions(site, commit).flatMap(({ text, ...where }) => {
    const named = known
      .filter(([, value = ""]) => text.includes(value.trim()))
      .map(([name]) => `the value of ${name}`);
    const kinds = named.length > 0 ? named : findSecrets(text).map(({ kind }) => kind);
    return [...new Set(kinds)].map((kind) => ({ ...where, kind }));
  });
}

function additions({ root, config }: ForgeSite, tip: string): Addition[] {
  const range = [tip, "--not", `--remotes=${config.remote.name}`, "--"];
  const log = (format: string, ...options: string[]): [commit: string, text: string][] => {
    const text = queryGit(
      ["log", `--format=%x00%H%n${format}`, "--encoding=UTF-8", ...options, ...range],
      root,
    );
    if (text === undefined) {
      throw new PawlError(
        `Nothing was pushed, as the commits could not be scanned for secrets: git failed, or they are over 64 MiB.${nameLargestFile(root, range)}`,
      );
    }
    return `\n${text}`
      .split("\n\0")
      .slice(1)
      .map((entry) => [entry.slice(0, 10), entry]);
  };
  return [
    ...log("%B").map(([commit, text]) => ({ commit, place: "its message", text })),
    ...log("", ...PATCHES).flatMap(([commit, patch]) => {
      return patch
        .split("\ndiff --")
        .slice(1)
        .map((file) => ({ commit, ...addedTo(file) }));
    }),
  ];
}

function nameLargestFile(root: string, range: readonly string[]): string {
  const input = queryGit(["rev-list", "--objects", ...range], root);
  const format = "--batch-check=%(objecttype) %(objectsize) %(rest)";
  const listed = queryGit(["cat-file", format], root, { input }) ?? "";
  const [largest] = [...listed.matchAll(/^blob (\d+) (.+)$/gm)]
    .map(([, size, path = ""]) => ({ path, mebibytes: Math.round(Number(size) / 2 ** 20) }))
    .sort((a, b) => b.mebibytes - a.mebibytes);
  if (!largest?.mebibytes) return "";
  return ` Their largest file is ${quote(largest.path)}, at ${largest.mebibytes} MiB. Take it out of those commits, or push them yourself.`;
}

function addedTo(patch: string): Pick<Addition, "place" | "text"> {
  const lines = patch.split("\n").filter((line) => line.startsWith("+"));
  // The first such line is the header that names the file.
  const [header = "", ...added] = lines.map((line) => line.slice(1));
  return { place: header.slice("++ ".length).trimEnd(), text: added.join("\n") };
}
