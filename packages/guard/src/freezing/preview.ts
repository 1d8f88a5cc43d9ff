import { PawlError } from "@pawl/core";
import { type FileState, listFiles, memoryStores, readFreeze } from "@pawl/oracle";
import { inheritPolicies } from "../custom/choose.js";
import { pinPolicies } from "../custom/pins.js";
import { guardedPaths } from "../project/guarded-paths.js";
import { parseSources } from "../project/pinned-config.js";
import type { Place } from "../project/place.js";
import { configName, currentSources, type Project, projectOf } from "../project/project.js";
import { requireProject } from "./first-use.js";
import { termsOf } from "./terms.js";

const UNREAD: FileState = { kind: "other", content: "", mode: 0 };

/** Opens a project for a dry run. One with no freeze yet is seen as a freeze would leave it. */
export async function previewProject(place: Place): Promise<Project> {
  if (readFreeze(place) !== undefined) return requireProject(place);
  const sources = currentSources(place);
  if (configName(sources) === undefined) {
    throw new PawlError(`Pawl is not set up in ${place.root}. Run \`pawl init\`.`);
  }
  const config = await parseSources(sources);
  const policyCode = await inheritPolicies(place, config);
  const policies = pinPolicies(memoryStores(), policyCode);
  const terms = { ...termsOf(place, sources, config), policies };
  const { frozen } = guardedPaths(place, config, terms, () => new Map());
  const files = new Map(listFiles(place.root, frozen).map((path) => [path, UNREAD]));
  const host = { ...place.host, policyCode };
  return projectOf(
    { ...place, host },
    { ...terms, digest: "", manifest: "", at: "" },
    config,
    files,
  );
}
