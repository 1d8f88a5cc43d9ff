import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { expandHome, pathWithin } from "@pawl/core";
import { listWorktrees } from "@pawl/git";
import { homeOf, stateFolders } from "@pawl/guard";
import { coverCheckouts } from "@pawl/oracle";
import { type Confinement, credentialPaths } from "@pawl/sandbox";
import type { Session } from "./session.js";

/** The command may change its copy and use the network. The checkout is out of its reach. */
export function confinementOf({ cli, site, options, line }: Session, copy: string): Confinement {
  const { env } = cli.host;
  const home = homeOf(env);
  const granted = [...site.config.workspace.writable, ...(options.writable ?? [])].map((path) =>
    resolve(cli.cwd, expandHome(path, home)),
  );
  const isWithheld = (path: string): boolean => isOutside(granted, path);
  const worktrees = listWorktrees(site.repo).map(({ root }) => root);
  const { checkouts, heldOut } = coverCheckouts(site.config.safety.holdout_paths, home, worktrees);
  const secret = [...stateFolders({ env }), site.repo.commonDir, ...heldOut];
  const hidden = [...secret, ...credentialPaths(home).filter(isWithheld)];
  // The sandbox has a /tmp of its own, which would hide a script that the command names.
  const named = (line.match(/\/tmp\/[^\s'";|&<>()]+/g) ?? [])
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => isOutside([...granted, ...hidden, ...checkouts], path));
  return {
    writable: [copy, ...granted],
    discarded: [home].filter(isWithheld),
    readOnly: named,
    hidden,
    replaced: Object.fromEntries(checkouts.map((root) => [root, copy])),
    network: true,
  };
}

function isOutside(folders: readonly string[], path: string): boolean {
  return folders.every((folder) => pathWithin(folder, path) === undefined);
}
