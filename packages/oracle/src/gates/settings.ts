/** The gates, in the order in which they run. */
const GATES = ["iteration", "acceptance", "regression"] as const;

/** One of the three gates. All but `iteration` are held out. */
export type GateName = (typeof GATES)[number];

/** The settings that the oracle reads. The keys are those of `pawl.toml`, so its config fits. */
export interface GateSettings {
  readonly gate: { readonly [Name in GateName]?: string | undefined } & {
    readonly timeout_seconds?: number | undefined;
    readonly require_proof?: boolean | undefined;
    /** Test ids, or the files or groups that hold them, that need not pass. */
    readonly known_failing?: readonly string[] | undefined;
  };
  readonly safety?: {
    readonly test_paths?: readonly string[];
    readonly protected_paths?: readonly string[];
    readonly append_only_paths?: readonly string[];
    readonly holdout_paths?: readonly string[];
    readonly gate_stability_runs?: number;
  };
  readonly changes?: { readonly test_safety?: boolean; readonly test_gaming?: boolean };
  readonly workspace?: WorkspaceSettings;
  readonly quarantine?: readonly Quarantined[];
}

/** A flaky test that may fail or be skipped, and the ticket under which it is being mended. */
export interface Quarantined {
  readonly test: string;
  readonly ticket: string;
}

/** The tests that need not pass. */
export function excusedTests({ gate, quarantine = [] }: GateSettings): string[] {
  return [...(gate.known_failing ?? []), ...quarantine.map(({ test }) => test)];
}

/** What a gate needs besides the source. */
interface WorkspaceSettings {
  /** Installs dependencies. */
  readonly setup?: string | undefined;
  /** Folders of installed dependencies, besides those that Pawl recognises. */
  readonly dependencies?: readonly string[];
  /** Ignored files to copy in from the checkout. */
  readonly carry?: readonly string[];
  /** Names of variables to pass. */
  readonly env?: readonly string[];
  /** Loopback ports and socket files to reach. */
  readonly services?: readonly (number | string)[];
  readonly network?: boolean;
  /** Hidden paths that a confined gate may read. */
  readonly readable?: readonly string[];
  /** Paths outside the room that a confined gate may write to. */
  readonly writable?: readonly string[];
  readonly confine?: boolean;
}

/** The gates that have a command. */
export function configuredGates({ gate }: GateSettings): GateName[] {
  return GATES.filter((name) => gate[name] !== undefined);
}

/** The time limit of one run of a gate, or of `setup`. */
export function timeoutMs({ gate }: GateSettings): number {
  return (gate.timeout_seconds ?? 600) * 1000;
}

// On the work, on the freeze's source and on the start, with the reruns that rule out chance.
const RUNS_PER_GATE = 9;

/** The longest that `prove` can spend in commands, `setup` included. */
export function longestProofSeconds(settings: GateSettings): number {
  const repeats = Math.max((settings.safety?.gate_stability_runs ?? 0) - 1, 0);
  const steps = configuredGates(settings).length + (settings.workspace?.setup ? 1 : 0);
  return ((RUNS_PER_GATE * steps + repeats) * timeoutMs(settings)) / 1000;
}
