import { mkdirSync } from "node:fs";
import { ownGitFolder, readRemoteDefaults } from "@pawl/git";
import { readCache, writeCache } from "@pawl/state";
import { forbiddenBranches } from "../project/forbidden-branches.js";
import type { Project } from "../project/project.js";
import { areFresh, type Stamps, takeStamps } from "./files.js";
import { isFree, prepareHooks, type Route } from "./hooks-folder.js";
import { branchTerms, formatTerms } from "./terms.js";

/** What every call needs in order to switch the check on. It takes too long to work out each time. */
export interface Readiness {
  readonly route: Route;
  readonly forbidden: readonly string[];
  /** The terms about branches, as text. */
  readonly terms: string;
  readonly key: string;
  readonly stamps: Stamps;
}

// What has no stamp, such as a config file that another includes, is read again after this long.
const LIFETIME_MS = 600_000;

/** Makes sure that the check is in place, which for most calls takes a few looks at files. */
export function getReady(project: Project): Readiness {
  const known = readCache<Readiness>(fileOf(project));
  const holds =
    known?.key === keyOf(project) && areFresh(known.stamps) && isFree(project, known.route);
  return holds ? known : getReadyAfresh(project);
}

/** Like `getReady`, but it takes nothing for granted. */
export function getReadyAfresh(project: Project): Readiness {
  const { repo, config } = project;
  const { route, inputs } = prepareHooks(project);
  const remotes = readRemoteDefaults(repo);
  mkdirSync(`${ownGitFolder(repo)}/agents`, { recursive: true });
  const ready = {
    route,
    forbidden: forbiddenBranches(project),
    terms: formatTerms(branchTerms(config.safety.forbid_branches, remotes)),
    key: keyOf(project),
    stamps: takeStamps([
      ...inputs,
      `${ownGitFolder(repo)}/default-branches`,
      ...remotes.map(({ remote }) => `${repo.commonDir}/refs/remotes/${remote}`),
    ]),
  };
  writeCache(fileOf(project), ready);
  return ready;
}

function keyOf({ host, root, config }: Project): string {
  const period = Math.floor(Date.now() / LIFETIME_MS);
  return JSON.stringify([host.build, root, config.safety.forbid_branches, period]);
}

function fileOf({ repo }: Project): string {
  return `${ownGitFolder(repo)}/ready.json`;
}
