import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type ConfigInput, policyOf } from "@pawl/config";
import { PawlError, type Policy } from "@pawl/core";
import { type Journal, memoryJournal } from "@pawl/journal";
import { memoryStores, readFreeze } from "@pawl/oracle";
import type { CommandSpec } from "@pawl/shell";
import type { Adapter } from "../adapters/hook.js";
import type { ExtendedHost, Extension } from "../handlers/extension.js";
import type { Env, GateFolder, Host } from "../host.js";
import { refuseUnknownOptions } from "../known-options.js";
import { requirePlace } from "../project/place.js";

/** How a guard is set up. */
export interface GuardOptions {
  /** The folder that the agent works in. It must be in a git repository. */
  readonly root: string;
  /** The keys of `pawl.toml`. Without it, the repository's own policy files are read. */
  readonly config?: ConfigInput;
  /** `memory`, the default, writes no state. `files` shares the state that `pawl init` made. */
  readonly store?: "memory" | "files";
  /** Where a guard in memory records what happens, such as a `fileJournal`. */
  readonly journal?: Journal;
  /** Puts a question to a person. Without it the guard is unattended, and denies instead. */
  readonly ask?: (question: string) => boolean | Promise<boolean>;
  /** The client whose payloads `hook` answers. Its settings files are protected. */
  readonly adapter?: Adapter;
  /** Asked about every call, after the built-in policies. They can only add objections. */
  readonly policies?: readonly Policy[];
  /** Programs for the shell classifier to know besides its own. */
  readonly shellSpecs?: readonly CommandSpec[];
  /** Parts that have a say as the session starts and stops, as the ledger of `@pawl/runtime` has. */
  readonly extensions?: readonly Extension[];
  /** Says where the home and state folders are. The default is `process.env`. */
  readonly env?: Env;
}

const OPTIONS: Readonly<Record<keyof GuardOptions, true>> = {
  ...{ root: true, config: true, store: true, journal: true, ask: true, adapter: true },
  ...{ policies: true, shellSpecs: true, extensions: true, env: true },
};

/** Refuses options that would be ignored, as whoever gave them counts on a guard that is not there. */
export function checkOptions(options: GuardOptions): void {
  refuseUnknownOptions(options, OPTIONS);
  const { policies = [], shellSpecs = [], extensions = [] } = options;
  const isListOf = (list: unknown, type: string): boolean =>
    Array.isArray(list) && list.every((each) => each !== null && typeof each === type);
  if (!isListOf(policies, "function")) throw new PawlError("policies must be a list of functions.");
  if (!isListOf(shellSpecs, "object")) throw new PawlError("shellSpecs must be a list of specs.");
  if (!isListOf(extensions, "object")) throw new PawlError("extensions must be a list of objects.");
}

/** The folder that the agent works in. One that is mistyped would leave the real one unguarded. */
export function folderOf(options: GuardOptions): string {
  const root: unknown = options?.root;
  if (typeof root === "string" && existsSync(root)) return resolve(root);
  throw new PawlError(
    `root must be the folder that the agent works in, not ${JSON.stringify(root)}.`,
  );
}

/** The host that a guard's options describe. */
export function hostFor(options: GuardOptions, gateFolder: GateFolder): ExtendedHost {
  const { env = process.env, store = "memory", policies, shellSpecs, extensions = [] } = options;
  const host = {
    env,
    clientPid: process.pid,
    policies,
    shellSpecs,
    extensions: async () => extensions,
  };
  if (store === "files") return sharedHost(options, host);
  if (store === "memory") return memoryHost(options, host, gateFolder);
  throw new PawlError(`store must be "memory" or "files", not ${JSON.stringify(store)}.`);
}

function memoryHost(
  { config, adapter, journal = memoryJournal() }: GuardOptions,
  host: Host,
  gateFolder: GateFolder,
): Host {
  return {
    ...host,
    build: "embedded",
    clients: adapter && [adapter.settings],
    policy: config && policyOf(config),
    stores: { ...memoryStores(gateFolder.open), journal, gateFolder },
  };
}

function sharedHost({ root, config, journal, adapter }: GuardOptions, host: Host): Host {
  if (config !== undefined || journal !== undefined) {
    throw new PawlError(
      'With store: "files" the policy and the journal are those of the CLI. ' +
        "Leave out `config` and `journal`, or keep the state in memory.",
    );
  }
  const place = requirePlace(root, host);
  if (readFreeze(place) === undefined) {
    throw new PawlError(`Pawl is not set up in ${place.root}. Run \`pawl init\`.`);
  }
  // Repair's baseline is shared with the CLI's hooks, so both must watch the same files.
  const known = {
    files: () => readFreeze(place)?.clientFiles ?? [],
    isRoutineChange: () => false,
  };
  return { ...host, clients: [...(adapter ? [adapter.settings] : []), known] };
}
