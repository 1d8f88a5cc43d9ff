import type { Launch } from "../confinement.js";
import { entriesOf, realPath, targetOf } from "../paths.js";

// A confined command gets a `/tmp` of its own, yet may need what is in the real one.

/** The entries of `/tmp` that hold a home folder or a toolchain, going by the environment. */
export function toolsInTmp(env: Launch["env"]): string[] {
  const { TMPDIR, PWD, OLDPWD, TMUX, SSH_AUTH_SOCK, ...rest } = env;
  const named = Object.values(rest).flatMap((value) => value.split(":"));
  const linked = (env.PATH ?? "").split(":").flatMap(linkTargets);
  return [process.execPath, ...named, ...linked]
    .flatMap((path) => /^\/tmp\/[^/]+/.exec(path)?.[0] ?? [])
    .filter((path) => !targetOf(path)?.isSocket());
}

/** The folders in `/tmp` that a command line names. */
export function foldersNamedBy(argv: Launch["argv"]): string[] {
  const named = argv.flatMap((word) => word.match(/(?<![\w./-])\/tmp\/\w[\w.+-]*/g) ?? []);
  return named.filter((path) => targetOf(path)?.isDirectory());
}

/** Where a folder of programs, and each link in it, really is. The system's own has none to `/tmp`. */
function linkTargets(folder: string): string[] {
  if (!folder.startsWith("/") || /^(\/usr)?\/s?bin$/.test(folder)) return [];
  const links = entriesOf(folder).filter(({ entry }) => entry.isSymbolicLink());
  return [folder, ...links.map(({ path }) => path)].map(realPath);
}
