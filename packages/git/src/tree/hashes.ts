import { lstatSync, readFileSync, readlinkSync } from "node:fs";
import { encodeNames, LARGE_FILE_BYTES, readChunks } from "@pawl/state";
import type { Tree, TreeFile } from "./tree.js";

/** A file whose content is held in memory. */
export function treeFileOf(content: Buffer | string, mode: TreeFile["mode"] = "100644"): TreeFile {
  const bytes = Buffer.from(content);
  return { id: objectId("blob", bytes), mode, from: { bytes } };
}

/** The name that git gives an object. */
export function objectId(type: "blob" | "tree", bytes: Buffer): string {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha1");
  return hash.update(`${type} ${bytes.length}\0`).update(bytes).digest("hex");
}

/** The name that git gives the content of a file of any size, or the target of a link. */
export function blobIdAt(path: string): string {
  const onDisk = encodeNames(path);
  const stats = lstatSync(onDisk);
  if (stats.isSymbolicLink()) return objectId("blob", readlinkSync(onDisk, "buffer"));
  if (stats.size <= LARGE_FILE_BYTES) return objectId("blob", readFileSync(onDisk));
  const hash = process.getBuiltinModule("node:crypto").createHash("sha1");
  hash.update(`blob ${stats.size}\0`);
  for (const chunk of readChunks(onDisk)) hash.update(chunk);
  return hash.digest("hex");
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
  return /^[ -~]*$/.test(path) ? path : Buffer.from(encodeNames(path)).toString("latin1");
}
