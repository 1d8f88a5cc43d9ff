import type { PolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import {
  type FileState,
  type FreezeTerms,
  readFreeze,
  takeSnapshot,
  withUpdates,
  writeFreeze,
} from "@pawl/oracle";
import { buildPolicies, inheritPolicies } from "../custom/choose.js";
import { pinPolicies } from "../custom/pins.js";
import type { Birth } from "../following/birth.js";
import { takeDependencies } from "../following/dependencies.js";
import {
  acceptFrozenTests,
  findEarlierFreeze,
  withoutAgentsTests,
} from "../following/new-freeze.js";
import { guardedPaths } from "../project/guarded-paths.js";
import { markFrozen } from "../project/marker.js";
import { cacheConfig, parseSources } from "../project/pinned-config.js";
import type { Place } from "../project/place.js";
import { configName, currentSources, type Project, projectOf } from "../project/project.js";
import { writeHeldOutFailures } from "../records/held-out-failures.js";
import { resetBaseline } from "../repair/baseline.js";
import { scopeToFreeze } from "./by-products.js";
import { setAsideDamagedRecords } from "./damaged-records.js";
import { hideBeforeFirstFreeze } from "./hide-held-out.js";
import { termsOf } from "./terms.js";

/** How a freeze comes about. */
export interface FreezeOptions {
  /** The policy to pin. By default it is read from the worktree. */
  readonly sources?: PolicySources;
  /** The pins to keep, where nobody has looked at the source of the config's policies. */
  readonly policies?: FreezeTerms["policies"];
  /** Nobody asked for it, so a freeze that another process has just made is kept. */
  readonly firstUse?: boolean;
  /** Nobody has looked at the tests for it, so what agents wrote in them is left out. */
  readonly unreviewed?: boolean;
  /** Stand in for those that the policy gives. */
  readonly terms?: Pick<FreezeTerms, "patterns" | "supervised">;
  /** For a worktree that an agent has made in `from`, and may have worked in. It is frozen as it was made. */
  readonly born?: { readonly birth: Birth; readonly from: Project };
  /** False for a freeze that is kept in a folder of its own, and is not the worktree's. */
  readonly mark?: boolean;
}

/** Pins the policy, and the protected files as they now are. This is a person's decision. */
export async function freezeProject(place: Place, options: FreezeOptions = {}): Promise<Project> {
  const { sources = currentSources(place), firstUse = false, unreviewed = firstUse } = options;
  if (configName(sources) === undefined) {
    throw new PawlError(`There is no pawl.toml in ${place.root}. Run \`pawl init\`.`);
  }
  const config = await parseSources(sources);
  const code = await (unreviewed
    ? inheritPolicies(place, config, options)
    : buildPolicies(place, config));

  return place.state.locked(() => {
    const { born } = options;
    const existing = firstUse && !born ? readFreeze(place) : undefined;
    if (existing !== undefined) return projectOf(place, existing, config);

    setAsideDamagedRecords(place);
    if (firstUse) hideBeforeFirstFreeze(place, config.safety.holdout_paths);
    const found = born ? { place: born.from, freeze: born.from.freeze } : undefined;
    const earlier = unreviewed && !place.inMemory ? (found ?? findEarlierFreeze(place)) : undefined;
    const terms = {
      ...termsOf(place, sources, config, born?.birth.files),
      policies: pinPolicies(place, code),
      ...options.terms,
    };
    const paths = guardedPaths(place, config, terms, () => new Map());
    const seen = takeSnapshot(place.root, scopeToFreeze(place.root, paths), place.store).files;
    const changed = [...(born?.birth.changed ?? [])].filter(([path]) =>
      paths.frozen.includes(path),
    );
    const files = withUpdates<FileState>(seen, new Map(changed));
    const freeze = writeFreeze(place, terms, files);
    cacheConfig(place, freeze, config);
    if (options.mark !== false) markFrozen(place);
    const project = projectOf(place, freeze, config, files);
    resetBaseline(project, seen);
    place.journal.append({ type: "freeze", digest: freeze.digest, files: files.size, firstUse });
    takeDependencies(project, unreviewed);
    if (unreviewed) return earlier === undefined ? project : withoutAgentsTests(project, earlier);
    writeHeldOutFailures(place, []);
    acceptFrozenTests(project);
    return project;
  });
}
