import type { Subject } from "@pawl/core";
import { type ClientProcess, isClientRunning, type StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";
import { upgradeSubjects } from "../version-1-subjects.js";

/** A call that has been let through and that Repair has yet to look after. */
export interface OpenCall {
  readonly id: string;
  readonly session: string;
  readonly agent?: string | undefined;
  readonly client: ClientProcess;
  readonly openedAt: number;
  readonly attended: boolean;
  /** The worktrees whose baselines it holds. */
  readonly roots: readonly string[];
  /** Whether it may do more than its effect lists. If not, only its consents are looked at. */
  readonly opaque: boolean;
  /** The subjects that a person agreed to, or is being asked about. */
  readonly consents: readonly Subject[];
  /** The request behind the question that the client is asking. */
  readonly request?: string | undefined;
  readonly unannounced?: boolean | undefined;
  /** Set once the call has returned and left something running: the client's task, or `detached`. */
  readonly task?: string | undefined;
  readonly detaches?: boolean | undefined;
  readonly installs?: InstallKind | undefined;
  /** Set if it may add or remove worktrees. */
  readonly makes?: MakesWorktrees | undefined;
  /** The scripts that it runs, which may do so too. */
  readonly scripts?: readonly string[] | undefined;
  /** Marks of the changes that other agents' calls had already made when it began. */
  readonly found?: readonly string[] | undefined;
  /** A repair made while the call was still running, which the agent hears of when it ends. */
  readonly untold?: { readonly message: string; readonly notice: string } | undefined;
}

/** What is known beforehand of a call that adds or removes worktrees. */
export interface MakesWorktrees {
  /** Those that it adds, if it names them all. */
  readonly roots?: readonly string[] | undefined;
  /** The commit of each branch, if it may remove one. */
  readonly tips?: Readonly<Record<string, string>> | undefined;
}

/** A package manager's install that runs by itself, or among other commands. */
export type InstallKind = "install" | "with-install";

const FORMAT: StoredFormat<{ readonly calls: readonly OpenCall[] }> = {
  version: 2,
  upgrade: ({ calls }) => ({
    calls: calls.map((call) => ({ ...call, consents: upgradeSubjects(call.consents) })),
  }),
  isValid: ({ calls }) => Array.isArray(calls),
  fix: "A person must check the protected files, then run `pawl freeze`.",
};
const HOUR_MS = 3_600_000;
/** A call that has not ended after this long is taken to be over, unless it is a background task. */
export const LONGEST_CALL_MS: number = 2 * HOUR_MS;

/** The repository's open calls, those of every session and worktree. */
export function readOpenCalls({ state, repoDir }: Place): readonly OpenCall[] {
  return state.read(`${repoDir}/calls.json`, FORMAT)?.calls ?? [];
}

/** Replaces the repository's open calls. Call it under the lock. */
export function writeOpenCalls({ state, repoDir }: Place, calls: readonly OpenCall[]): void {
  state.write(`${repoDir}/calls.json`, FORMAT, { calls });
}

/**
 * Whether nobody will ever close a call. A session that is sending events is alive, whatever
 * became of the process that ran its hook.
 */
export function hasExpired(call: OpenCall, liveSession?: string): boolean {
  const limitMs = call.task === undefined ? LONGEST_CALL_MS : 48 * HOUR_MS;
  if (Date.now() - call.openedAt > limitMs) return true;
  return call.session !== liveSession && !isClientRunning(call.client);
}

/** The calls that nobody will close. The next call records each as a gap, if one comes. */
export function abandonedCalls(place: Place): Pick<OpenCall, "session" | "openedAt">[] {
  return readOpenCalls(place).filter((call) => hasExpired(call));
}
