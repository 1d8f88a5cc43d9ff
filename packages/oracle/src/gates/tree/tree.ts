import { readFileSync, readlinkSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { runGit } from "@pawl/git";

/** A file as git would record it, and where its content can be had. */
export interface TreeFile {
  /** Git's SHA-1 name for the content. */
  readonly id: string;
  readonly mode: "100644" | "100755" | "120000";
  readonly from:
    | { readonly path: string }
    | { readonly repository: string; readonly object: string }
    | { readonly bytes: Buffer };
}

/** Files by their path from the root. */
export type Tree = ReadonlyMap<string, TreeFile>;

export const LINK = "120000";
const BATCH = 500;

/** A file whose content is held in memory. */
export function fileOf(content: Buffer | string, mode: TreeFile["mode"] = "100644"): TreeFile {
  const bytes = Buffer.from(content);
  return { id: objectId("blob", bytes), mode, from: { bytes } };
}

/** Whether two files, or absences, are alike. */
export function isSame(a: TreeFile | undefined, b: TreeFile | undefined): boolean {
  return a?.id === b?.id && a?.mode === b?.mode;
}

/** The part of a tree whose paths pass a test. */
export function pick(tree: Tree, keep: (path: string) => boolean): Map<string, TreeFile> {
  const picked = new Map<string, TreeFile>();
  for (const [path, file] of tree) if (keep(path)) picked.set(path, file);
  return picked;
}

/** The text of one file or the target of one link, or nothing. */
export function textOf(file: TreeFile | undefined): string | undefined {
  return file && new TextDecoder().decode(bytesOf(file));
}

/** The content of one file. */
export function bytesOf(file: TreeFile): Buffer {
  const [entry] = contentsOf([["A file", file]]);
  return entry?.[2] ?? Buffer.alloc(0);
}

/** The paths at which two trees differ. */
export function changedBetween(from: Tree, to: Tree): string[] {
  return [...new Set([...from.keys(), ...to.keys()])].filter(
    (path) => !isSame(from.get(path), to.get(path)),
  );
}

/** Reads files, in any order. Each is checked against its id, so what runs is what was hashed. */
export function* contentsOf(
  files: Iterable<readonly [string, TreeFile]>,
): Generator<[path: string, file: TreeFile, bytes: Buffer]> {
  const inGit = new Map<string, [string, TreeFile, string][]>();
  for (const [path, file] of files) {
    const { from } = file;
    if ("bytes" in from) yield [path, file, from.bytes];
    else if ("path" in from) yield [path, file, readUnchanged(from.path, file)];
    else if (!inGit.get(from.repository)?.push([path, file, from.object])) {
      inGit.set(from.repository, [[path, file, from.object]]);
    }
  }
  for (const [repository, wanted] of inGit) {
    for (let start = 0; start < wanted.length; start += BATCH) {
      yield* readObjects(repository, wanted.slice(start, start + BATCH));
    }
  }
}

function* readObjects(
  repository: string,
  wanted: readonly [string, TreeFile, object: string][],
): Generator<[string, TreeFile, Buffer]> {
  const input = wanted.map(([, , object]) => `${object}\n`).join("");
  const output = runGit(["cat-file", "--batch"], repository, { input });
  let at = 0;
  for (const [path, file] of wanted) {
    const start = output.indexOf("\n", at) + 1;
    const size = Number(output.toString("latin1", at, start).split(" ")[2]);
    if (Number.isNaN(size)) throw new PawlError(`Git has lost ${path}. Run \`git fsck\`.`);
    yield [path, file, output.subarray(start, start + size)];
    at = start + size + 1;
  }
}

function readUnchanged(path: string, file: TreeFile): Buffer {
  const bytes = readEntry(path, file.mode);
  if (objectId("blob", bytes) === file.id) return bytes;
  throw new PawlError(`${path} changed while it was being checked. Try again.`);
}

/** What git stores for a path: a file's content, or a link's target. */
export function readEntry(path: string, mode: TreeFile["mode"]): Buffer {
  return mode === LINK ? readlinkSync(path, "buffer") : readFileSync(path);
}

/** The name that git gives an object. */
export function objectId(type: "blob" | "tree", bytes: Buffer): string {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha1");
  return hash.update(`${type} ${bytes.length}\0`).update(bytes).digest("hex");
}

/** The hash that git would give a commit's tree with exactly these files. */
export function treeHash(tree: Tree): string {
  // In byte order, whole paths fall in the order that git wants within each folder.
  const entries = [...tree].map(([path, file]) => [asBytes(path), file] as const);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  let next = 0;
  const hashFolder = (prefix: string): string => {
    let body = "";
    for (let entry = entries[next]; entry?.[0].startsWith(prefix); entry = entries[next]) {
      const [name = "", below] = entry[0].slice(prefix.length).split("/", 2);
      if (below === undefined) next += 1;
      const id = below === undefined ? entry[1].id : hashFolder(`${prefix}${name}/`);
      const mode = below === undefined ? entry[1].mode : "40000";
      body += `${mode} ${name}\0${Buffer.from(id, "hex").toString("latin1")}`;
    }
    return objectId("tree", Buffer.from(body, "latin1"));
  };
  return hashFolder("");
}

function asBytes(path: string): string {
  return /^[ -~]*$/.test(path) ? path : Buffer.from(path).toString("latin1");
}
