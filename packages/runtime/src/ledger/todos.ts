import { RefusedError } from "@pawl/core";
import { type ConfiguredPlace, callingSession, startItem } from "@pawl/guard";
import type { Actor, Ledger, Move, Refused, Step } from "@pawl/ledger";
import { embeddedCaller } from "./embedded-calls.js";
import { findEvidence, type OfferedEvidence } from "./evidence.js";

/** A move as someone asks for it. Evidence for shipping is only offered: it is then checked. */
export type TodoMove =
  | Exclude<Move, { readonly kind: "ship" }>
  | ({ readonly kind: "ship"; readonly note?: string | undefined } & OfferedEvidence);

/** Who is acting: the agent if there is a session, which by default is the one that started this process. */
export function actorOf(
  site: ConfiguredPlace,
  session = callingSession(site) ?? embeddedCaller(site),
): Actor {
  const { agent, human } = site.config.ledger;
  if (session !== undefined) return { kind: "agent", name: agent, session };
  // On a shared ledger, the login says more than the one configured name.
  return { kind: "person", name: site.host.env.USER || human };
}

/**
 * Makes a move, or throws a `RefusedError`. Starting an item marks where its work is measured from,
 * and shipping one takes evidence of work since then.
 */
export async function moveTodo(
  site: ConfiguredPlace,
  { todos }: Ledger,
  id: string,
  asked: TodoMove,
  actor: Actor = actorOf(site),
): Promise<Step> {
  const byAgent = actor.kind === "agent";
  const withEvidence = async (offered: TodoMove & { readonly kind: "ship" }): Promise<Move> => {
    const todo = await todos.find(id);
    const evidence = findEvidence(site, { id: todo.id, addedAt: todo.createdAt, byAgent }, offered);
    return { kind: "ship", evidence, note: offered.note };
  };
  const move = asked.kind === "ship" ? await withEvidence(asked) : asked;
  const result = await todos.move(id, move, actor);
  if (result.kind === "refused") throw await refusal(move, result);
  if (move.kind === "start") startItem(site, result.todo.id, byAgent);
  return result;
}

async function refusal(move: Move, { todo, because, code }: Refused): Promise<Error> {
  const { nameTodo } = await import("@pawl/ledger");
  const hint = code === "held" ? " If that session has ended, add --take-over." : "";
  return new RefusedError(`Cannot ${move.kind} ${nameTodo(todo)}. ${because}${hint}`);
}
