import type { Config } from "@pawl/config";
import {
  enforceConstraints,
  type Facts,
  gateDependencies,
  gateDownloads,
  gateInfrastructure,
  gatePublishing,
  gateSensitivePaths,
  gateTestChanges,
  guardInstructions,
  INFRASTRUCTURE_PATHS,
  KEY_FILES,
  limitFiles,
  type PathSet,
  type Policy,
  pathSet,
  type ReadEdit,
} from "@pawl/core";
import { findHidden, findSecrets } from "@pawl/text";
import type { Host } from "../host.js";
import { steeringFiles } from "../project/steering-files.js";

/** What the change policies need to know besides the facts of a call or a diff. */
export interface ChangeContext {
  readonly ignoreCase: boolean;
  readonly readEdit: ReadEdit;
  /** Every file of the change so far, for `max_files`. */
  readonly wholeChange: (facts: Facts) => readonly string[];
  readonly clients: Host["clients"];
  readonly messages?: string | undefined;
}

/** The human gates and constraints that a config asks for. They suit a call and a diff alike. */
export function changePolicies(config: Config, context: ChangeContext): Policy[] {
  const { safety, changes, quarantine } = config;
  const { ignoreCase, readEdit, messages, clients } = context;
  const set = (...lists: (readonly string[])[]): PathSet => pathSet(lists.flat(), { ignoreCase });
  return [
    gateSensitivePaths(set(KEY_FILES, safety.sensitive_paths)),
    guardInstructions(set(steeringFiles(config, clients)), { findHidden, findSecrets }, readEdit),
    enforceConstraints(config.constraints, { ignoreCase }),
    safety.max_files !== undefined && limitFiles(safety.max_files, context.wholeChange),
    changes.dependencies && gateDependencies(readEdit),
    changes.infrastructure &&
      gateInfrastructure(set(INFRASTRUCTURE_PATHS, changes.infrastructure_paths)),
    changes.publish && gatePublishing(),
    changes.downloads && gateDownloads(),
    changes.test_safety && gateTestChanges(readEdit, { quarantine, messages }),
  ].filter((policy) => policy !== false);
}
