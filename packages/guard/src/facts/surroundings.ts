import type { Copy } from "@pawl/core";
import type { CommandSpec } from "@pawl/shell";
import type { Env } from "../host.js";

/** What a classifier may need to know besides the call. */
export interface Surroundings {
  readonly env: Env;
  /** Whether there are held-out files, which printing git's history could reveal. */
  readonly hasHeldOutFiles?: boolean;
  /** Whether a rule is about commands, so that their words are needed. */
  readonly listsCommands?: boolean;
  readonly listsOpaqueRuns?: boolean;
  readonly isSecretFile?: ((path: string) => boolean | undefined) | undefined;
  readonly copyAt?: ((path: string) => Copy | undefined) | undefined;
  readonly specs?: readonly CommandSpec[] | undefined;
}
