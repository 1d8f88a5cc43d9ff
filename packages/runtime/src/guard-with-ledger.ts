import { PawlError } from "@pawl/core";
import {
  createGuard,
  type Extension,
  type Guard,
  type GuardOptions,
  type Project,
  requirePlace,
  requireProject,
  type Turn,
} from "@pawl/guard";
import type { Actor, Draft, Ledger, Todo } from "@pawl/ledger";
import { REFRESH_EVERY_MS, refreshBrakes } from "./brakes/refresh.js";
import { syncPause } from "./brakes/sync.js";
import { extensions } from "./extensions.js";
import { embeddedCalls } from "./ledger/embedded-calls.js";
import type { OfferedEvidence } from "./ledger/evidence.js";
import { ledgerExtension } from "./ledger/extension.js";
import { locationOf } from "./ledger/location.js";
import { runTick, type TickResult } from "./ledger/tick.js";
import { actorOf, moveTodo, type TodoMove } from "./ledger/todos.js";
import { withLedger } from "./ledger/with-ledger.js";

/** A guard whose agent owes what the ledger says, and whose news reaches a person. */
export interface GuardWithLedger extends Guard {
  readonly todos: AgentTodos;
  /** Does what `pawl tick` does, for this guard's requests too. */
  tick(): Promise<TickResult>;
}

/** The to-do list, as the guard's agent works it. A move that is not allowed throws a `RefusedError`. */
export interface AgentTodos {
  /** The agent's unfinished items, earliest due date first. */
  list(): Promise<Todo[]>;
  add(draft: Draft): Promise<Todo>;
  /** Claims an item. `stop` then holds the agent until it is shipped, blocked or killed. */
  start(id: string): Promise<Todo>;
  /** With gates, this takes a passing `verify` of new work. Without, a commit or a URL. */
  ship(id: string, evidence?: OfferedEvidence): Promise<Todo>;
  /** Any move, such as `{ kind: "block", reason }`. */
  move(id: string, move: TodoMove): Promise<Todo>;
}

/**
 * `createGuard`, with the repository's ledger and its notifications. The ledger is made if there is
 * none, since it is how a pause reaches a guard that keeps its state in memory.
 *
 * @example
 * const guard = await createGuardWithLedger({ root });
 * await guard.todos.start((await guard.todos.add({ title: "Mend the login" })).id);
 * await guard.stop(); // { kind: "hold", message: "You still have 1 item in progress. …" }
 */
export async function createGuardWithLedger(options: GuardOptions): Promise<GuardWithLedger> {
  let own: Turn | undefined;
  const first: Extension = {
    async sessionStart(turn) {
      if (own !== undefined) return undefined;
      own = turn;
      // A ledger that is down is reported by the extensions that come next.
      await joinLedger(turn.project).catch(() => undefined);
      return undefined;
    },
  };
  const plain = await createGuard({
    ...options,
    extensions: [first, ...(options.extensions ?? []), ...extensions],
  });
  if (own === undefined) throw new PawlError(`The session did not start. ${plain.briefing}`);
  const turn = own;
  const guard = turn.project.inMemory ? withVisibleCalls(plain, turn) : plain;
  return {
    ...guard,
    ...withFreshBrakes(guard, turn.project),
    todos: agentTodos(turn),
    tick: async () => runTick(await requireProject(turn.project)),
    async close() {
      const closed = await guard.close();
      // A journal in memory ends with the guard, and no later tick could find its news.
      await ledgerExtension.stopped?.(turn).catch(() => undefined);
      return closed;
    },
  };
}

/** Opens the ledger, and gives it any pause that was made on this machine before there was one. */
function joinLedger(project: Project): Promise<void> {
  const onDisk = requirePlace(project.root, { env: project.host.env });
  return withLedger(project, (ledger) => syncPause(onDisk, ledger));
}

/** The guard, with a `pawl todo` that one of its calls runs acting as the agent. */
function withVisibleCalls(guard: Guard, { project, session }: Turn): Guard {
  const calls = embeddedCalls(project, session);
  const during = <T>(work: () => Promise<T>): Promise<T> => {
    calls.open(work);
    return work().finally(() => calls.close(work));
  };
  return {
    ...guard,
    run: (call, execute) => during(() => guard.run(call, execute)),
    wrap(describe, execute) {
      const wrapped = guard.wrap(describe, execute);
      return (input, ...rest) => during(() => wrapped(input, ...rest));
    },
    async before(id, call) {
      const decision = await guard.before(id, call);
      if (decision.kind === "allowed") calls.open(id);
      return decision;
    },
    after: (id) => guard.after(id).finally(() => calls.close(id)),
    hook(payload) {
      // The framework runs its tools when it likes, so they count as open until the guard closes.
      calls.open(guard);
      return guard.hook(payload);
    },
    close: () => guard.close().finally(calls.closeAll),
  };
}

/** The ways to make a call, each after a look at the ledger: always at a file, now and then at a server. */
function withFreshBrakes(
  guard: Guard,
  project: Project,
): Pick<Guard, "run" | "wrap" | "before" | "hook"> {
  let lookedAt = Date.now();
  const look = async (): Promise<void> => {
    if (!("file" in locationOf(project)) && Date.now() - lookedAt < REFRESH_EVERY_MS) return;
    lookedAt = Date.now();
    await refreshBrakes(await requireProject(project));
  };
  // While the ledger is down, the last look holds, and `stop` reports it.
  const afterLook = <T>(work: () => Promise<T>): Promise<T> => look().then(work, work);
  return {
    run: (call, execute) => afterLook(() => guard.run(call, execute)),
    before: (id, call) => afterLook(() => guard.before(id, call)),
    hook: (payload) => afterLook(() => guard.hook(payload)),
    wrap(describe, execute) {
      const wrapped = guard.wrap(describe, execute);
      return (input, ...rest) => afterLook(() => wrapped(input, ...rest));
    },
  };
}

function agentTodos({ project, session }: Turn): AgentTodos {
  const asAgent = async <T>(
    work: (site: Project, ledger: Ledger, actor: Actor) => Promise<T>,
  ): Promise<T> => {
    // The freeze may have moved since the session started.
    const site = await requireProject(project);
    return withLedger(site, (ledger) => work(site, ledger, actorOf(site, session)));
  };
  const move: AgentTodos["move"] = (id, asked) =>
    asAgent(async (site, ledger, actor) => (await moveTodo(site, ledger, id, asked, actor)).todo);
  return {
    list: () => asAgent((_, { todos }, { name }) => todos.list({ owner: name })),
    add: (draft) => asAgent((_, { todos }, actor) => todos.add(draft, actor)),
    start: (id) => move(id, { kind: "start" }),
    ship: (id, evidence) => move(id, { ...evidence, kind: "ship" }),
    move,
  };
}
