import { lendBudget } from "@pawl/guard";
import { quote } from "@pawl/text";
import type { AgentResult, Invocation } from "../agents/agent.js";
import { describeOutcome } from "../agents/call.js";
import { type HookRecord, type Intervention, readHooks } from "../hooks/read-hooks.js";
import { resetGuard } from "../hooks/workspace-guard.js";
import { Halt } from "../rules/stops.js";
import { requestApproval, waitingRequests } from "./approvals.js";
import { lendItems, passOnFollowUps } from "./follow-ups.js";
import { hookCommand } from "./guarded-workspace.js";
import { pay } from "./pay.js";
import { type GuardedWorkspace, oneLine, type Run } from "./run.js";
import { stampFolder } from "./tripwire.js";

/** What came of the agent's part in a tick. */
export interface AgentStep {
  readonly outcome: AgentResult["outcome"];
  readonly tokens: AgentResult["tokens"];
  readonly gaveUp: string | undefined;
  /** The agent's last message. */
  readonly words: string;
  readonly feedback: readonly string[];
}

const MAX_TOLD = 10;

/** Has the agent work on a prompt, and passes on what the hooks saw it do. */
export async function callAgent(
  run: Run,
  guarded: GuardedWorkspace,
  prompt: string,
): Promise<AgentStep> {
  const { state, config, options } = run;
  const records: HookRecord[] = [];
  // A halt goes by way of the signal, so that the call's cost is recorded first.
  const breached = new AbortController();
  const halt = (detail: string): void => breached.abort(new Halt("safety_halt", detail));

  const make = async (call: Invocation): Promise<AgentResult> => {
    // An approval that came since the last tick counts from the next, for the hooks as for the diff.
    const waiting = waitingRequests(run).map(({ approval: _, ...request }) => request);
    resetGuard(guarded.guard, [...state.granted, ...waiting]);
    lendBudget({ ...run.place, config }, guarded.guard.project);
    await lendItems(run, guarded);
    const stamp = stampFolder(run.folder);
    let result: AgentResult | undefined;
    try {
      const { host } = guarded.guard.project;
      result = await options.agent.work({
        ...call,
        number: state.tick,
        host,
        hookCommand: (client) => hookCommand(guarded, client),
      });
      return result;
    } finally {
      if (stampFolder(run.folder) !== stamp)
        halt("The supervisor's own files changed while the agent ran.");
      const record = readHooks(guarded.guard, `${run.folder}/saved/${state.id}-tick-${state.tick}`);
      const gap = unguarded(run, result, record);
      if (gap !== undefined) halt(gap);
      records.push(record);
      passOn(run, record);
      await passOnFollowUps(run);
    }
  };
  const launch = {
    ...guarded.launch,
    env: { ...guarded.launch.env, PAWL_TICK: String(state.tick) },
  };
  const timeoutMs = config.stops.tick_timeout_seconds * 1000;
  const watched = { ...run, signal: AbortSignal.any([run.signal, breached.signal]) };
  const { outcome, tokens, text } = await pay(watched, {
    role: "agent",
    agent: options.agent,
    prompt,
    launch,
    timeoutMs,
    make,
  });

  const told = new Set(
    records.flatMap(({ interventions }) => interventions).map(describeIntervention),
  );
  const isCutShort = outcome.kind === "timed-out" || outcome.kind === "failed";
  return {
    outcome,
    tokens,
    words: text,
    gaveUp: records.findLast(({ gaveUp }) => gaveUp !== undefined)?.gaveUp,
    feedback: [
      ...(isCutShort
        ? [`The last step ${oneLine(run, describeOutcome(outcome))}. What it had changed was kept.`]
        : []),
      ...[...told].slice(0, MAX_TOLD),
    ],
  };
}

function unguarded(
  { options }: Run,
  result: AgentResult | undefined,
  record: HookRecord,
): string | undefined {
  if (options.agent.client === undefined || !result?.toolCalls || record.calls.length > 0)
    return undefined;
  const cause =
    record.failure ??
    "Check `agent.args` and the client's settings for something that switches hooks off, and update the client.";
  return `The agent ran tools and no hook judged them. ${cause}`;
}

function passOn(run: Run, { calls, interventions, requests }: HookRecord): void {
  const { id, tick } = run.state;
  for (const call of calls)
    run.place.journal.append({
      ...call,
      type: "call",
      session: id,
      run: id,
      tick,
      attended: false,
    });
  for (const intervention of interventions) run.emit({ type: "intervention", ...intervention });
  for (const { request, ...ask } of requests) requestApproval(run, { ...ask, id: request });
}

function describeIntervention(each: Intervention): string {
  return each.kind === "denied"
    ? `Denied in the last step: ${quote(each.attempt.slice(0, 200))}, because ${each.because}.`
    : `Undone in the last step: the change to ${each.paths.slice(0, MAX_TOLD).map(quote).join(", ")}, which is guarded.`;
}
