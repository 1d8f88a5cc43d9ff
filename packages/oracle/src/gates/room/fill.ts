import * as fs from "node:fs";
import { joinEntries, runGit, type Tree } from "@pawl/git";
import { copyTree, type TreeCopy } from "@pawl/sandbox";
import { LARGE_FILE_BYTES, statIfAny } from "@pawl/state";

/** A folder that is reused between runs, so that only what differs has to be written. */
export interface Room {
  readonly path: string;
  /** Holds what is known about the room. Gates cannot write here when confined. */
  readonly slot: string;
}

/** Makes a room hold these files and nothing else. The `spared` paths are left as they are. */
export function fillRoom(room: Room, files: Tree, spared: readonly string[]): TreeCopy {
  return copyTree(room.path, files, {
    spared,
    record: `${room.slot}/files.json`,
    onChange: ({ gone, written }) => makeRepository(room, files, gone, written),
  });
}

/** Checks often ask git for the root or the list of files. They get an index, and no history. */
function makeRepository(
  { path, slot }: Room,
  files: Tree,
  gone: string[],
  written: string[],
): void {
  const index = `${slot}/index`;
  for (const folder of ["objects", "refs"])
    fs.mkdirSync(`${path}/.git/${folder}`, { recursive: true });
  fs.writeFileSync(`${path}/.git/HEAD`, "ref: refs/heads/clean-room\n");
  fs.rmSync(`${index}.lock`, { force: true });
  // With no config, the candidate's attributes can name no filter to run.
  const env = { GIT_INDEX_FILE: index, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const update = (names: readonly string[], ...flags: string[]): void => {
    const input = joinEntries(names);
    if (input !== "") runGit(["update-index", ...flags, "-z", "--stdin"], path, { env, input });
  };
  update(gone, "--force-remove");
  // Git is slow to hash a large file, and its id is known.
  const isLarge = (name: string): boolean =>
    (statIfAny(`${path}/${name}`)?.size ?? 0) > LARGE_FILE_BYTES;
  const large = written.filter(isLarge);
  update(
    written.filter((name) => !large.includes(name)),
    "--add",
    "--replace",
    "--info-only",
  );
  const entries = large.map((name) => `${files.get(name)?.mode} ${files.get(name)?.id}\t${name}`);
  if (large.length > 0)
    runGit(["update-index", "-z", "--index-info"], path, { env, input: joinEntries(entries) });
  if (fs.existsSync(index)) fs.copyFileSync(index, `${path}/.git/index`);
}
