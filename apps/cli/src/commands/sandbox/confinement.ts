import { resolve } from "node:path";
import { expandHome } from "@pawl/core";
import { homeOf, stateFolders } from "@pawl/guard";
import { buildConfinement, type Confinement, readConfinementFacts } from "@pawl/sandbox";
import type { Session } from "./session.js";

/** The command may change its copy and use the network. The checkout is out of its reach. */
export function confinementOf({ cli, site, options, line }: Session, copy: string): Confinement {
  const { env } = cli.host;
  const home = homeOf(env);
  const { root, config } = site;
  const facts = readConfinementFacts({
    home,
    root,
    state: stateFolders({ env }),
    heldOut: config.safety.holdout_paths,
  });
  const flagged = (options.writable ?? []).map((path) => resolve(cli.cwd, expandHome(path, home)));
  return buildConfinement(facts, {
    writable: [copy],
    granted: [...config.workspace.writable, ...flagged],
    // The sandbox has a /tmp of its own, which would hide a script that the command names.
    named: line.match(/\/tmp\/[^\s'";|&<>()]+/g) ?? [],
    network: true,
    checkout: { replacedBy: copy },
  });
}
