export { cleanText } from "./clean-text.js";
export type { Confinement, RewrittenFile, Sandbox, SandboxSearch } from "./confinement.js";
export { addFiles, copyTree, type TreeCopy } from "./copy/copy-tree.js";
export { type MirrorStamps, mirrorFolder, relocatePaths } from "./copy/mirror.js";
export { findProgram, isNamed, outsideGit, secretsIn, withoutSecrets } from "./environment.js";
export { findSandbox } from "./find-sandbox.js";
export { claimFolder, type Folder, removeAbandoned, throwAwayFolder } from "./folders.js";
export { applyPatch, type PatchPreview, previewPatch } from "./patches/apply.js";
export { type Consensus, findConsensus, type Vote } from "./patches/consensus.js";
export { lockPaths } from "./patches/locks.js";
export { removeFolder } from "./remove-folder.js";
export { buildConfinement, type ConfinementNeeds } from "./rules/build-confinement.js";
export { credentialPaths } from "./rules/credentials.js";
export {
  type ConfinementFacts,
  type ConfinementSite,
  readConfinementFacts,
} from "./rules/facts.js";
export { hiddenPathsNote } from "./rules/hidden-paths.js";
export {
  type CommandOptions,
  type CommandResult,
  describeEnding,
  type Ending,
  hasRun,
  runCommand,
} from "./run-command.js";
export {
  removeOrphanedStandIns,
  removeWithStandIns,
  standInFor,
  standInHomes,
  standInsOf,
} from "./stand-in.js";
