import { type BudgetReport, type ConfiguredPlace, callingSession, requestRaise } from "@pawl/guard";
import { plain, redact } from "@pawl/text";
import { hasLedger } from "../ledger/location.js";
import { withLedger } from "../ledger/with-ledger.js";

/** Asks a person for more tokens today, for the session that started this process. It raises nothing. */
export async function requestTokens(
  site: ConfiguredPlace,
  { tokens, reason }: { readonly tokens: number; readonly reason: string },
): Promise<ReturnType<typeof requestRaise>> {
  const hasOpenItems =
    hasLedger(site) &&
    (await withLedger(site, ({ todos, rules }) => todos.list({ owner: rules.agent }))).length > 0;
  const session = callingSession(site) ?? "";
  return requestRaise(site, { session, tokens, reason: plain(redact(reason)), hasOpenItems });
}

/** Whether a new unattended agent could work in full. */
export function allowsWork(budget: BudgetReport): boolean {
  return budget.status.level === "normal" && !hasNoRunLeft(budget);
}

/** Each cap with what is used of it, and what follows. With no cap, nothing. */
export function describeBudget(budget: BudgetReport): string[] {
  const { limits, isDefault, spent, raised, status, request: asked } = budget;
  const row = (name: string, used: number, cap: number | undefined, more: number): string[] =>
    cap === undefined
      ? []
      : [
          `${name}: ${shown(used)} of ${shown(cap)} today${more > 0 ? ` (raised by ${shown(more)})` : ""}`,
        ];
  const origin = isDefault ? ", by the default for `budget.max_tokens_per_day`" : "";
  const spawns = limits.max_subagents_per_run;
  return [
    ...row("Tokens", spent.tokens, limits.max_tokens_per_day, raised.tokens).map(
      (line) => line + origin,
    ),
    ...row("Runs", spent.runs, limits.max_runs_per_day, raised.runs),
    ...(spawns === undefined ? [] : [`Subagents: at most ${spawns} in a run`]),
    ...(status.level === "report-only" ? ["Unattended agents may only read and report."] : []),
    ...(status.level === "exhausted" ? ["Unattended agents are stopped."] : []),
    ...(hasNoRunLeft(budget) ? ["No further run may start today."] : []),
    ...(asked?.granted === false
      ? [`An agent asks for ${shown(asked.tokens)} more tokens: \`pawl budget raise\``]
      : []),
  ];
}

function hasNoRunLeft({ spent, limits }: BudgetReport): boolean {
  return spent.runs >= (limits.max_runs_per_day ?? Infinity);
}

function shown(count: number): string {
  return count.toLocaleString("en-US");
}
