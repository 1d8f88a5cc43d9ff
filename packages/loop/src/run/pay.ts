import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, roundUsd } from "@pawl/core";
import type { Agent, AgentResult, Invocation } from "../agents/agent.js";
import { callIn, describeOutcome } from "../agents/call.js";
import { unpriced } from "../agents/prices.js";
import { Halt } from "../rules/stops.js";
import type { Launch } from "../workspace/launch.js";
import type { Role } from "./events.js";
import { budgetOf, SMALL_SHARE, type Spend } from "./options.js";
import { limitsOf, oneLine, type Run, save, timeLeftMs } from "./run.js";

/** A call to make until its service answers. */
export interface PaidCall {
  readonly role: Role;
  readonly agent: Agent;
  readonly prompt: string;
  readonly launch: Launch;
  readonly timeoutMs: number;
  make(call: Invocation): Promise<AgentResult>;
}

const FIRST_WAIT_MS = 5_000;
const LONGEST_WAIT_MS = 15 * 60_000;

/** Makes a call and records its cost. Rate limits and outages are waited out within the same tick. */
export async function pay(run: Run, paid: PaidCall): Promise<AgentResult> {
  for (let waits = 0; ; waits += 1) {
    await waitForWindow(run);
    const result = await callOnce(run, paid);
    const { outcome } = result;
    run.signal.throwIfAborted();
    if (outcome.kind !== "rate-limited" && outcome.kind !== "unavailable") return result;
    if (paid.role === "agent" && run.state.costUsd >= limitsOf(run).max_cost_usd) return result;

    const backoff = Math.min(FIRST_WAIT_MS * 2 ** waits, LONGEST_WAIT_MS);
    const told =
      outcome.kind === "rate-limited" && outcome.retryAt ? outcome.retryAt - Date.now() : 0;
    if (told > 0 && run.options.window !== undefined) {
      await run.options.window.close(Date.now() + told);
      continue;
    }
    const waitMs = told > 0 ? told : backoff;
    const problem = `the ${paid.role} ${oneLine(run, describeOutcome(outcome))}`;
    if (waitMs >= timeLeftMs(run))
      throw new Halt(
        "time_limit",
        `The run's time would be up before it could try again, as ${problem}`,
      );
    run.emit({ type: "wait", until: new Date(Date.now() + waitMs).toISOString(), problem });
    await sleep(waitMs, undefined, { signal: run.signal });
  }
}

async function waitForWindow(run: Run): Promise<void> {
  const { options, signal } = run;
  for (let told = 0; ; ) {
    const [until, now] = [(await options.window?.opensAt()) ?? 0, Date.now()];
    if (until <= now) return;
    const problem = "the agent's usage window is full";
    if (until !== told) run.emit({ type: "wait", until: new Date(until).toISOString(), problem });
    told = until;
    // A timer does not count the time for which the machine sleeps.
    await sleep(Math.min(until - now, 60_000), undefined, { signal }).finally(() => {
      run.startedAt += Date.now() - now;
    });
  }
}

/** Charges for the call that was open when an earlier start was killed. */
export async function payForLostCall(run: Run): Promise<void> {
  const role = run.state.openCall;
  if (role === undefined) return record(run);
  const costUsd = await charge(run, role, { costUsd: run.state.openCallUsd ?? "unknown" });
  run.emit({
    type: "notice",
    text: `A call was cut off before it gave its cost, and is counted as $${Number(costUsd).toFixed(2)}.`,
  });
}

async function callOnce(
  run: Run,
  { role, agent, prompt, launch, timeoutMs, make }: PaidCall,
): Promise<AgentResult> {
  const { state, config, signal } = run;
  const budgetUsd = Math.max(
    budgetOf(config) - state.costUsd,
    role === "judge" ? budgetOf(config) * SMALL_SHARE : 0,
  );
  const report = (text: string): void => run.emit({ type: "activity", text: oneLine(run, text) });
  const limitMs = role === "judge" ? timeoutMs : Math.min(timeoutMs, timeLeftMs(run));
  if (!agent.unmetered) {
    const costUsd = guessCost(run);
    await run.options.announceSpend?.({
      key: `${state.id}:${state.calls + 1}`,
      runId: state.id,
      kind: role,
      costUsd,
    });
    state.openCall = role;
    state.openCallUsd = costUsd;
  }
  save(run);

  const started = Date.now();
  run.emit({ type: "agent-start", role, agent: agent.name });
  const result = await make(
    callIn(launch, { prompt, budgetUsd, timeoutMs: limitMs, signal, report }),
  ).catch(
    (error: unknown): AgentResult => ({
      outcome: signal.aborted
        ? { kind: "cancelled" }
        : { kind: "failed", problem: messageOf(error) },
      costUsd: agent.unmetered ? "unmetered" : "unknown",
      text: "",
    }),
  );
  const { outcome, model, tokens, unpriced: guessed = [] } = result;
  const costUsd = await charge(run, role, result);
  run.emit({
    ...{ type: "agent-end", role, durationMs: Date.now() - started, costUsd, model, tokens },
    outcome: outcome.kind,
    problem: "problem" in outcome ? oneLine(run, outcome.problem) : undefined,
    estimated: costUsd !== result.costUsd || guessed.length > 0,
  });
  for (const name of guessed.filter((each) => !run.unpriced.has(each))) {
    run.unpriced.add(name);
    run.emit({ type: "notice", text: unpriced(oneLine(run, name)) });
  }
  return result;
}

function guessCost({ state, config }: Run): number {
  return Math.max(state.dearestCallUsd, budgetOf(config) * SMALL_SHARE);
}

async function charge(
  run: Run,
  kind: Role,
  { costUsd: told, model, tokens }: Pick<AgentResult, "costUsd" | "model" | "tokens">,
): Promise<number | "unmetered"> {
  const { state } = run;
  const isKnown =
    told === "unmetered" || (typeof told === "number" && Number.isFinite(told) && told >= 0);
  const costUsd = isKnown ? told : guessCost(run);
  if (costUsd === "unmetered") state.unmetered = true;
  else {
    state.costUsd = roundUsd(state.costUsd + costUsd);
    state.dearestCallUsd = Math.max(state.dearestCallUsd, costUsd);
  }
  state.calls += 1;
  state.openCall = undefined;
  const spend: Spend = {
    key: `${state.id}:${state.calls}`,
    runId: state.id,
    kind,
    costUsd,
    model,
    tokens,
  };
  state.unrecorded = [...(state.unrecorded ?? []), spend];
  save(run);
  await record(run);
  return costUsd;
}

/** What cannot be recorded now is kept for the next call, or the next start. */
async function record(run: Run): Promise<void> {
  const { state, options } = run;
  try {
    for (const spend of state.unrecorded ?? []) await options.recordSpend?.(spend);
    state.unrecorded = undefined;
  } catch (error) {
    run.emit({
      type: "notice",
      text: `This call's cost could not be recorded: ${oneLine(run, messageOf(error))}`,
    });
  }
}
