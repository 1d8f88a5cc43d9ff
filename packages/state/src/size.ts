import { lstatSync, readdirSync, type Stats } from "node:fs";

const BLOCK_BYTES = 512;
const SLASH = Buffer.from("/");

/**
 * The bytes that removing these files and folders would free. No link is followed, and a file with
 * a hard link elsewhere frees nothing. What is missing or cannot be read counts as empty.
 */
export function sizeOnDisk(paths: readonly string[]): number {
  const linksSeen = new Map<string, number>();
  const isLastLink = ({ dev, ino, nlink }: Stats): boolean => {
    const seen = (linksSeen.get(`${dev} ${ino}`) ?? 0) + 1;
    linksSeen.set(`${dev} ${ino}`, seen);
    return seen === nlink;
  };
  // Paths are bytes, since a name need not be UTF-8.
  const measure = (path: Buffer): number => {
    try {
      const stats = lstatSync(path);
      const own = stats.blocks * BLOCK_BYTES;
      if (!stats.isDirectory()) return stats.nlink === 1 || isLastLink(stats) ? own : 0;
      const inside = readdirSync(path, "buffer").map((name) => Buffer.concat([path, SLASH, name]));
      return inside.reduce((sum, entry) => sum + measure(entry), own);
    } catch {
      return 0;
    }
  };
  return paths.reduce((sum, path) => sum + measure(Buffer.from(path)), 0);
}

/** A size for people, such as `1.9 GB`. */
export function describeSize(bytes: number): string {
  const units = ["kB", "MB", "GB", "TB"];
  const step = Math.min(Math.max(Math.floor(Math.log10(bytes + 1) / 3), 1), units.length);
  const amount = bytes / 1000 ** step;
  return `${amount < 10 && step > 1 ? amount.toFixed(1) : Math.ceil(amount)} ${units[step - 1]}`;
}
