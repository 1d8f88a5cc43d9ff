import { PawlError } from "@pawl/core";
import type { SearchableJournal } from "@pawl/journal";
import { randomId } from "@pawl/state";
import { answerHook, type HookReply } from "../adapters/hook.js";
import type { GuardEntry } from "../entries.js";
import type { EventSource, GuardEvent, Outcome } from "../events.js";
import { grantRequest } from "../following/grant.js";
import { ensureProject, requireProject } from "../freezing/first-use.js";
import type { ExtendedHost } from "../handlers/extension.js";
import { isMarkedFrozen } from "../project/marker.js";
import { requirePlace } from "../project/place.js";
import { checkPolicyFiles } from "../project/policy-changes.js";
import { hasGates } from "../project/project.js";
import { type Verified, verifyWork } from "../proving/verify.js";
import { removePushCheck } from "../pushes/watch.js";
import { type Request, readWaiting } from "../records/requests.js";
import { bringBack } from "../repair/restore.js";
import { handleAndAsk } from "./ask.js";
import { type CallDescription, callIn } from "./calls.js";
import { lazyGateFolder } from "./gate-folder.js";
import { checkOptions, folderOf, type GuardOptions, hostFor } from "./options.js";
import {
  type Admission,
  type CallResult,
  outputOf,
  type Remarks,
  remarksOf,
  runCall,
} from "./run-call.js";

/** A guard around one agent's session. Its calls may run in parallel. */
export interface Guard {
  /** The rules in force, as text for the agent's system prompt. */
  readonly briefing: string;
  /** Every call, verdict, approval and repair. */
  readonly journal: SearchableJournal<GuardEntry>;
  /** Judges `call`, runs `execute` if it passes, and then puts back any guarded file it changed. */
  run<T>(call: CallDescription, execute: () => T | PromiseLike<T>): Promise<CallResult<T>>;
  /** Guards a tool's function. A denial or a repair comes back as text for the agent. */
  wrap<Input, Output, Rest extends unknown[]>(
    describe: (input: Input) => CallDescription,
    execute: (input: Input, ...rest: Rest) => Output | PromiseLike<Output>,
  ): (input: Input, ...rest: Rest) => Promise<Output | string>;
  /** Judges a call that the framework will run itself. Unless it is denied, `after` must follow. */
  before(id: string, call: CallDescription): Promise<Admission>;
  /** Puts back any guarded file that the call with this id changed, whether or not it failed. */
  after(id: string): Promise<Remarks>;
  /**
   * The agent wants to end its turn. If it is held, give it the `message` and let it go on.
   *
   * @param words Its last message, which is shown to a person and decides nothing.
   */
  stop(words?: string): Promise<StopResult>;
  /** Says whether the work is done, by running the gates on the working tree as `pawl verify` does. */
  verify(): Promise<Verified>;
  /** Answers a hook payload of the `adapter`'s client, for a framework that runs tools itself. */
  hook(payload: unknown): Promise<HookReply>;
  /** What was denied and waits for a person. */
  requests(): Request[];
  /** A person's consent to a request: the agent may try again. */
  approve(id: string, scope?: "once" | "session"): Promise<void>;
  /** A person's consent to a change that Repair set aside: it is brought back. */
  restore(id: string): Promise<void>;
  /** Ends the session, with a last repair after anything that calls left running. */
  close(): Promise<{ readonly notice?: string }>;
}

/** The guard's answer to an agent that wants to stop. `notice` is for the user. */
export type StopResult =
  | { readonly kind: "hold"; readonly message: string }
  /** It may stop, as it gave up, was held too often or waits for a person. The work is not done. */
  | { readonly kind: "unfinished"; readonly notice: string }
  /** It owes nothing: it changed nothing, the gates passed, or there are none. */
  | { readonly kind: "clear"; readonly notice?: string };

/**
 * Starts a guard in this process. In memory, it freezes the protected files as they are now.
 *
 * @example
 * const guard = await createGuard({ root, config: { safety: { protected_paths: ["tests/"] } } });
 * const bash = guard.wrap(shellCall, runInShell);
 */
export async function createGuard(options: GuardOptions): Promise<Guard> {
  const cwd = folderOf(options);
  checkOptions(options);
  const { ask, adapter } = options;
  const gateFolder = lazyGateFolder();
  const host = hostFor({ ...options, root: cwd }, gateFolder);
  const place = requirePlace(cwd, host);
  const project = await ensureProject(place);
  if (project === undefined) {
    throw new PawlError(`There is no pawl.toml in ${place.root}. Pass \`config\`, or add one.`);
  }
  await checkPolicyFiles(project);

  // Whatever a payload says, the repository and the person's presence are the embedder's to state.
  const fixed = { projectDir: place.root, attended: ask !== undefined, standby: false };
  const own: EventSource = { ...fixed, session: `embedded-${randomId()}`, cwd };
  const handle = (event: GuardEvent, to: ExtendedHost = host): Promise<Outcome> =>
    handleAndAsk({ ...event, ...fixed }, to, ask);
  // Each call's folder, which may be in another worktree than the guard's.
  const folders = new Map<string, string>();
  const before: Guard["before"] = async (callId, described) => {
    const call = callIn(cwd, described);
    if (typeof callId !== "string" || callId === "")
      throw new PawlError("`before` takes the call's id, as text, and then the call.");
    const outcome = await handle({
      ...own,
      ...fixed,
      type: "before-call",
      callId,
      call,
      cwd: call.cwd,
    });
    if (outcome.kind === "deny") return { kind: "denied", message: outcome.message };
    folders.set(callId, call.cwd);
    return { kind: "allowed", ...remarksOf(outcome) };
  };
  const after: Guard["after"] = async (callId) => {
    const folder = folders.get(callId) ?? cwd;
    folders.delete(callId);
    return remarksOf(await handle({ ...own, type: "after-call", callId, cwd: folder }));
  };
  const run: Guard["run"] = (call, execute) => {
    const id = randomId();
    return runCall({ before: () => before(id, call), after: () => after(id) }, execute);
  };
  const started = await handle({ ...own, type: "session-start" });

  return {
    briefing: started.message ?? "",
    journal: place.journal,
    run,
    before,
    after,
    async stop(words) {
      const outcome = await handle({ ...own, ...fixed, type: "stop", runningTasks: [], words });
      if (outcome.kind === "hold") return outcome;
      const { notice } = remarksOf(outcome);
      const isUnfinished = outcome.kind === "pass" && outcome.unfinished === true;
      return isUnfinished
        ? { kind: "unfinished", notice: notice ?? "" }
        : { kind: "clear", ...(notice && { notice }) };
    },
    async verify() {
      const current = await requireProject(place);
      if (!hasGates(current.config))
        throw new PawlError(
          "No gate is set, so nothing can tell whether the work is done. Set `gate.iteration`.",
        );
      return verifyWork(current, {
        attended: fixed.attended,
        hasHooks: false,
        trustsEnvironment: true,
      });
    },
    wrap:
      (describe, execute) =>
      async (input, ...rest) =>
        outputOf(await run(describe(input), () => execute(input, ...rest))),
    async hook(payload) {
      if (adapter === undefined) throw new PawlError("`hook` needs the `adapter` option.");
      return answerHook(adapter, JSON.stringify(payload) ?? "", host, handle);
    },
    requests: () => readWaiting(place),
    async approve(id, scope) {
      await grantRequest(await requireProject(place), id, { scope, by: "embedder" });
    },
    async restore(id) {
      bringBack(await requireProject(place), id);
    },
    async close() {
      const outcome = await handle({ ...own, type: "session-end" });
      gateFolder.release();
      // A guard in memory leaves nothing behind, but what the hooks of `pawl init` share with it.
      if (place.inMemory && !isMarkedFrozen(place)) removePushCheck(place, { ifIdle: true });
      return outcome.kind === "repaired" ? { notice: outcome.notice } : {};
    },
  };
}
