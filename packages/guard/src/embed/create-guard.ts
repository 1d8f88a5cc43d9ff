import { PawlError } from "@pawl/core";
import type { Journal } from "@pawl/journal";
import { randomId } from "@pawl/oracle/internal";
import { type Request, readRequests } from "../approvals.js";
import type { EventSource, GuardEvent, Outcome } from "../events.js";
import { grantRequest } from "../grant.js";
import { answerHook, type HookReply } from "../hook.js";
import type { Host } from "../host.js";
import { requirePlace } from "../project/place.js";
import { checkPolicyFiles, openProject, requireProject } from "../project/project.js";
import { bringBack } from "../restore.js";
import { handleAndAsk } from "./ask.js";
import { type Call, callIn } from "./calls.js";
import { folderOf, type GuardOptions, hostFor } from "./options.js";
import { type CallResult, outputOf, runCall } from "./run-call.js";

/** A guard around one agent's session. Its calls may run in parallel. */
export interface Guard {
  /** The rules in force, as text for the agent's system prompt. */
  readonly briefing: string;
  /** Every call, verdict, approval and repair. */
  readonly journal: Journal;
  /** Judges `call`, runs `execute` if it passes, and then puts back any guarded file it changed. */
  run<T>(call: Call, execute: () => T | PromiseLike<T>): Promise<CallResult<T>>;
  /** Guards a tool's function. A denial or a repair comes back as text for the agent. */
  wrap<Input, Output, Rest extends unknown[]>(
    describe: (input: Input) => Call,
    execute: (input: Input, ...rest: Rest) => Output | PromiseLike<Output>,
  ): (input: Input, ...rest: Rest) => Promise<Output | string>;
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

/**
 * Starts a guard in this process. In memory, it freezes the protected files as they are now.
 *
 * @example
 * const guard = await createGuard({ root, config: { safety: { protected_paths: ["tests/"] } } });
 * const bash = guard.wrap(shellCall, runInShell);
 */
export async function createGuard(options: GuardOptions): Promise<Guard> {
  const cwd = folderOf(options);
  const { ask, adapter } = options;
  const host = hostFor({ ...options, root: cwd });
  const place = requirePlace(cwd, host);
  const project = await openProject(place);
  if (project === undefined) {
    throw new PawlError(`There is no pawl.toml in ${place.root}. Pass \`config\`, or add one.`);
  }
  await checkPolicyFiles(project);

  // Whatever a payload says, the repository and the person's presence are the embedder's to state.
  const fixed = { projectDir: place.root, attended: ask !== undefined, standby: false };
  const own: EventSource = { ...fixed, session: `embedded-${randomId()}`, cwd };
  const handle = (event: GuardEvent, to: Host = host): Promise<Outcome> =>
    handleAndAsk({ ...event, ...fixed }, to, ask);
  const run: Guard["run"] = async (described, execute) => {
    const call = callIn(cwd, described);
    return runCall((event) => handle({ ...own, ...fixed, ...event, cwd: call.cwd }), call, execute);
  };
  const started = await handle({ ...own, type: "session-start" });

  return {
    briefing: started.message ?? "",
    journal: place.journal,
    run,
    wrap:
      (describe, execute) =>
      async (input, ...rest) =>
        outputOf(await run(describe(input), () => execute(input, ...rest))),
    async hook(payload) {
      if (adapter === undefined) throw new PawlError("`hook` needs the `adapter` option.");
      return answerHook(adapter, JSON.stringify(payload) ?? "", host, handle);
    },
    requests: () => readRequests(place).filter(({ approval }) => approval === undefined),
    async approve(id, scope) {
      await grantRequest(await requireProject(place), id, { scope, by: "embedder" });
    },
    async restore(id) {
      bringBack(await requireProject(place), id);
    },
    async close() {
      const outcome = await handle({ ...own, type: "session-end" });
      return outcome.kind === "repaired" ? { notice: outcome.notice } : {};
    },
  };
}
