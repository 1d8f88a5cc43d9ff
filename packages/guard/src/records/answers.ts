import type { StoredFormat } from "@pawl/state";
import type { GuardEvent, Outcome } from "../events.js";
import type { Place } from "../project/place.js";
import { clientOf } from "./client.js";

/** An event that one hook has answered. */
interface Answer {
  readonly event: string;
  /** The hooks that have been shown it, the one that answered first. */
  readonly hooks: readonly string[];
  readonly denial?: string | undefined;
}

const FORMAT: StoredFormat<{ readonly answers: readonly Answer[] }> = {
  version: 1,
  isValid: ({ answers }) => Array.isArray(answers),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_ANSWERS = 32;

/**
 * Has the first hook that is shown an event answer it, in a client that runs its hooks one after
 * another. A later hook passes, or repeats a denial. It goes by an answer that was really given, so
 * a hook that is missing, skipped or timed out leaves the event to the next. A hook that is shown
 * the same event again takes it for a new one.
 */
export async function answerOnce(
  place: Place,
  event: GuardEvent,
  answer: () => Promise<Outcome>,
): Promise<Outcome> {
  const { pid, started } = clientOf(place, event.session);
  const callId = "callId" in event ? event.callId : undefined;
  const keyOf = (type: GuardEvent["type"], id?: string): string =>
    [event.session, pid, started, event.agent, type, id].join(" ");
  const key = keyOf(event.type, callId);
  const hook = `${event.standby ? "standby" : "own"} ${event.hook}`;
  const isNews = (each: Answer): boolean => each.event === key && !each.hooks.includes(hook);

  const earlier = readAnswers(place).findLast(isNews);
  if (earlier !== undefined) {
    update(place, (answers) => {
      const last = answers.findLast(isNews);
      return answers.map((each) =>
        each === last ? { ...each, hooks: [...each.hooks, hook] } : each,
      );
    });
    const { denial } = earlier;
    return denial === undefined ? { kind: "pass" } : { kind: "deny", message: denial };
  }
  const outcome = await answer();
  const denial = outcome.kind === "deny" ? outcome.message : undefined;
  // Once the agent has gone on, an answer to its stop or to this call's start says nothing of the next.
  const past = [
    keyOf("stop"),
    ...(event.type === "after-call" ? [keyOf("before-call", callId)] : []),
  ];
  update(place, (answers) => [
    ...answers.filter((each) => !past.includes(each.event)),
    { event: key, hooks: [hook], denial },
  ]);
  return outcome;
}

/** The latest events that were answered for such a client. */
export function readAnswers({ state, repoDir }: Place): readonly Answer[] {
  return state.read(`${repoDir}/answers.json`, FORMAT)?.answers ?? [];
}

function update(place: Place, change: (answers: readonly Answer[]) => Answer[]): void {
  place.state.locked(() => {
    const answers = change(readAnswers(place)).slice(-MAX_ANSWERS);
    place.state.write(`${place.repoDir}/answers.json`, FORMAT, { answers });
  });
}
