import type { Config, PolicySources } from "@pawl/config";
import type { Tree } from "@pawl/git";
import { type FreezeTerms, gateTerms } from "@pawl/oracle";
import { headCommit } from "../project/git-records.js";
import { clientFiles } from "../project/own-files.js";
import type { Place } from "../project/place.js";

/** All that a freeze made now would record, besides the frozen files. It runs no gate. */
export function termsOf(
  place: Place,
  sources: PolicySources,
  config: Config,
  tree?: Tree,
): FreezeTerms {
  return {
    sources,
    clientFiles: clientFiles(place),
    commit: headCommit(place),
    ...gateTerms(place, config, tree),
  };
}
