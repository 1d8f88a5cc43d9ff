import type { Config } from "@pawl/config";
import type { PolicyPin } from "@pawl/oracle";
import { nameIn, realPath } from "./disk.js";
import { clientFiles, watchedOwnFiles } from "./own-files.js";
import { homeOf, type Place } from "./place.js";

/**
 * What the disk adds to a config's patterns. A call can change it, by making a link or by moving
 * git's hooks, so Repair goes by the layout from before the call. Otherwise whatever the new link
 * leads to would look like guarded files that the call had added.
 */
export interface Layout {
  /** The client settings as they are named, which the environment decides. */
  readonly clients: readonly string[];
  /** The guard's own files that Repair puts back, as absolute paths. */
  readonly own: readonly string[];
  /** Where a named file or folder really is, if it is a link or lies outside the worktree. */
  readonly links: Readonly<Record<string, string>>;
}

/** Reads the layout as it is now. Each part is read when it is first asked for. */
export function readLayout(
  place: Place,
  { safety }: Config,
  pins: readonly PolicyPin[] = [],
): Layout {
  const patterns = [
    ...safety.protected_paths,
    ...safety.test_paths,
    ...safety.append_only_paths,
    ...safety.holdout_paths,
  ];
  let own: Layout["own"] | undefined;
  let links: Layout["links"] | undefined;
  return {
    get clients(): Layout["clients"] {
      return clientFiles(place);
    },
    get own(): Layout["own"] {
      own ??= [
        ...watchedOwnFiles(place),
        ...pins.flatMap(({ files }) => files.map((name) => `${place.root}/${name}`)),
      ];
      return own;
    },
    get links(): Layout["links"] {
      links ??= linksOf(place, patterns);
      return links;
    },
  };
}

function linksOf(place: Place, patterns: readonly string[]): Layout["links"] {
  const plain = patterns.filter((pattern) => !/^!|[*?{\\]/.test(pattern));
  return Object.fromEntries(
    plain.flatMap((pattern) => {
      const path = pattern.replace(/^~(?=\/)/, () => homeOf(place.host.env));
      const name = nameIn(place, realPath(path.startsWith("/") ? path : `${place.root}/${path}`));
      return name === "" || pattern === name || pattern === `${name}/` ? [] : [[pattern, name]];
    }),
  );
}
