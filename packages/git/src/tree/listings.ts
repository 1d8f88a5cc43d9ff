import { splitEntries } from "../run.js";
import { LINK_MODE, SUBMODULE_MODE, type TreeChange, type TreeFile } from "./tree.js";

/** The files in the output of `git ls-tree -r -z`. */
export function parseTree(repository: string, output: Buffer | string): Map<string, TreeFile> {
  const tree = new Map<string, TreeFile>();
  for (const entry of splitEntries(output)) {
    // "<mode> <type> <id>\t<path>"
    const tab = entry.indexOf("\t");
    const id = entry.slice(entry.lastIndexOf(" ", tab) + 1, tab);
    const file = listedFile(repository, entry.slice(0, 6), id);
    if (file !== undefined) tree.set(entry.slice(tab + 1), file);
  }
  return tree;
}

/** A change as git lists it. */
export interface ListedChange extends TreeChange {
  /** Git's letter for it, such as `A` or `R`. */
  readonly letter: string;
  /** The old path of a renamed file. */
  readonly from: string | undefined;
}

/** The changes in the output of any command that is given `--raw -z`. */
export function parseChanges(repository: string, output?: Buffer | string): ListedChange[] {
  const fields = splitEntries(output);
  const changes: ListedChange[] = [];
  for (let at = 0; at < fields.length; at += 1) {
    // ":<old mode> <new mode> <old id> <new id> <status>", then one path, or two for a rename.
    const heading = (fields[at] ?? "").trim().slice(1);
    const [oldMode, newMode, oldId, newId, status = ""] = heading.split(" ");
    const letter = status.charAt(0);
    const from = letter === "R" ? fields[++at] : undefined;
    const before = listedFile(repository, oldMode, oldId);
    const after = listedFile(repository, newMode, newId);
    changes.push({ path: fields[++at] ?? "", before, after, letter, from });
  }
  return changes;
}

function listedFile(repository: string, listed = "000000", id = ""): TreeFile | undefined {
  if (listed === "000000") return undefined;
  const isKnown = listed === "100755" || listed === LINK_MODE || listed === SUBMODULE_MODE;
  return { id, mode: isKnown ? listed : "100644", from: { repository, object: id } };
}
