import { findIn, type Program } from "../spec/program.js";
import { archivers } from "./archivers.js";
import { builtins } from "./builtins.js";
import { clouds } from "./clouds.js";
import { compressors } from "./compressors.js";
import { containers } from "./containers.js";
import { copiers } from "./copiers.js";
import { migrationTools } from "./data/migration-tools.js";
import { sqlClients } from "./data/sql-clients.js";
import { storeClients } from "./data/stores.js";
import { editors } from "./editors.js";
import { environments } from "./environments.js";
import { fileChangers } from "./file-changers.js";
import { filters } from "./filters.js";
import { finders } from "./find.js";
import { forges } from "./forges.js";
import { formatters } from "./formatters.js";
import { git } from "./git/index.js";
import { infrastructure } from "./infrastructure.js";
import { interpreters } from "./interpreters.js";
import { fetchers } from "./network.js";
import { packageManagers } from "./package-managers.js";
import { patchers } from "./patchers.js";
import { pawl } from "./pawl.js";
import { printers } from "./printers.js";
import { readers } from "./readers.js";
import { remoteShells } from "./remote-shells.js";
import { synchronizers } from "./rsync.js";
import { shells } from "./scripts.js";
import { searchers } from "./search.js";
import { sed } from "./sed.js";
import { hosting } from "./shipping/hosting.js";
import { publishers } from "./shipping/publishers.js";
import { taskRunners } from "./tasks/runners.js";
import { testRunners } from "./test-runners.js";
import { textTools } from "./text-tools.js";
import { variableBuiltins } from "./variable-builtins.js";
import { wrappers } from "./wrappers.js";
import { mappers } from "./xargs.js";

let programs: readonly Program[] | undefined;

/** The built-in spec with this name. The CLI's bundler narrows the search to the group that has it. */
export function findBuiltIn(name: string): Program | undefined {
  return findIn(builtInPrograms(), name);
}

/** Every built-in spec. */
export function builtInPrograms(): readonly Program[] {
  programs ??= [
    ...builtins,
    ...variableBuiltins,
    ...printers,
    ...wrappers,
    ...shells,
    ...readers,
    ...filters,
    ...mappers,
    ...fileChangers,
    ...copiers,
    ...interpreters,
    ...testRunners,
    ...searchers,
    ...finders,
    ...textTools,
    ...editors,
    ...archivers,
    compressors,
    ...patchers,
    ...synchronizers,
    ...fetchers,
    forges,
    ...formatters,
    ...packageManagers,
    ...infrastructure,
    ...remoteShells,
    ...containers,
    ...clouds,
    hosting,
    publishers,
    ...taskRunners,
    ...environments,
    migrationTools,
    ...storeClients,
    ...sqlClients,
    sed,
    git,
    pawl,
  ];
  return programs;
}
