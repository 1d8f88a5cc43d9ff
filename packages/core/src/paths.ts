/** Gives a symlink's target, or `undefined` for any other path. */
export type ReadLink = (path: string) => string | undefined;

// Linux gives up after as many links, so a longer chain reaches no file.
const MAX_LINKS = 40;

/**
 * Resolves an absolute path as the kernel does: each symlink is followed before the `..` after it.
 * Parts that do not exist yet are kept. With no `readLink` the result is purely lexical.
 */
export function resolvePath(path: string, readLink?: ReadLink, followLast = true): string {
  const pending = path.split("/").reverse();
  const resolved: string[] = [];
  let links = 0;
  for (let part = pending.pop(); part !== undefined; part = pending.pop()) {
    if (part === "" || part === ".") continue;
    if (part === "..") {
      resolved.pop();
      continue;
    }
    resolved.push(part);
    const follows = links < MAX_LINKS && (followLast || pending.length > 0);
    const target = follows ? readLink?.(`/${resolved.join("/")}`) : undefined;
    if (target === undefined) continue;
    links += 1;
    resolved.length = target.startsWith("/") ? 0 : resolved.length - 1;
    pending.push(...target.split("/").reverse());
  }
  return `/${resolved.join("/")}`;
}

/**
 * Joins a path to its folder and keeps `..` for `resolvePath`. A drive path takes the spelling
 * of Git Bash: `C:\repo` is `/c/repo`.
 */
export function absolutePath(path: string, cwd: string): string {
  const posix = fromDrive(path);
  return posix.startsWith("/") ? posix : `${fromDrive(cwd)}/${posix}`;
}

function fromDrive(path: string): string {
  if (path[1] !== ":" || !/^[a-z]:[\\/]/i.test(path)) return path;
  return `/${path.charAt(0).toLowerCase()}${path.slice(2).replaceAll("\\", "/")}`;
}

/** A path in which a leading `~` stands for the home folder. */
export function expandHome(path: string, home: string): string {
  return path.replace(/^~(?=\/|$)/, () => home);
}

/** The part of `path` below `folder`: empty for the folder itself, `undefined` when outside it. */
export function pathWithin(folder: string, path: string, ignoreCase = false): string | undefined {
  if (path.startsWith(`${folder}/`) && !path.endsWith("/") && !path.includes("//")) {
    return path.slice(folder.length + 1);
  }
  const outer = folder.split("/").filter(Boolean);
  const inner = path.split("/").filter(Boolean);
  const same = outer.every((part, index) => {
    return foldPath(part, ignoreCase) === foldPath(inner[index] ?? "", ignoreCase);
  });
  return same ? inner.slice(outer.length).join("/") : undefined;
}

/** The spelling under which two names for one file compare equal. */
export function foldPath(path: string, ignoreCase = false): string {
  const composed = /[^ -~]/.test(path) ? path.normalize("NFC") : path;
  return ignoreCase ? composed.toLowerCase() : composed;
}
