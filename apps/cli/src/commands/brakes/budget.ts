import { parseAmount } from "@pawl/config";
import { messageOf, PawlError } from "@pawl/core";
import {
  type BudgetReport,
  type ConfiguredPlace,
  callingSession,
  type Project,
  raiseBudget,
  readBudget,
  readPause,
  requestRaise,
  requirePlace,
  requireProject,
} from "@pawl/guard";
import { hasLedger } from "@pawl/runtime";
import { plain, quote, redact } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { refresh } from "./refresh.js";

/** `pawl budget`. */
export async function showBudget(cli: Cli, options: JsonOption): Promise<void> {
  const project = await openRefreshed(cli);
  const budget = readBudget(project);
  const pause = readPause(project);
  const lines = describeBudget(budget);
  report(options, { ...budget, paused: pause !== undefined }, [
    ...(lines.length > 0
      ? lines
      : ["No cap is set. Add one to loop-budget.md, or under [budget] in pawl.toml."]),
    ...(pause ? [`Paused: ${plain(pause.reason)}`] : []),
  ]);
  if (pause || budget.status.level !== "normal" || hasNoRunLeft(budget)) process.exitCode = 2;
}

/** `pawl budget request`. */
export async function request(
  cli: Cli,
  options: JsonOption & { readonly tokens: string; readonly reason: string },
): Promise<void> {
  const tokens = amountOf("--tokens", options.tokens);
  const reason = plain(redact(options.reason));
  if (reason === "") throw new PawlError("--reason is empty. Name the urgent work that is left.");
  const project = await openRefreshed(cli);
  const session = callingSession(project) ?? "";
  const answer = requestRaise(project, {
    session,
    tokens,
    reason,
    hasOpenItems: await hasOpenItems(project),
  });
  if ("refused" in answer) {
    report(options, { requested: false, because: answer.refused }, [
      `Not requested: ${answer.refused}.`,
    ]);
    process.exitCode = 2;
    return;
  }
  report(options, { requested: true, id: answer.id, tokens }, [
    `Asked for ${shown(tokens)} more tokens. Nothing changes until a person runs \`pawl budget raise\` or \`pawl approve ${answer.id}\`.`,
    "Write down where the work stands, and stop.",
  ]);
}

/** `pawl budget raise`. */
export async function raise(
  cli: Cli,
  options: JsonOption & { readonly tokens?: string; readonly runs?: string },
): Promise<void> {
  const { tokens, runs } = options;
  const amount = {
    ...(tokens !== undefined && { tokens: amountOf("--tokens", tokens) }),
    ...(runs !== undefined && { runs: amountOf("--runs", runs) }),
  };
  const budget = raiseBudget(await openRefreshed(cli), amount);
  report(options, budget, ["Raised until midnight, UTC.", ...describeBudget(budget)]);
}

/** Each cap with what is used of it, and what follows. With no cap, nothing. */
export function describeBudget(budget: BudgetReport): string[] {
  const { limits, spent, raised, status, request: asked } = budget;
  const row = (name: string, used: number, cap: number | undefined, more: number): string[] =>
    cap === undefined
      ? []
      : [
          `${name}: ${shown(used)} of ${shown(cap)} today${more > 0 ? ` (raised by ${shown(more)})` : ""}`,
        ];
  const spawns = limits.max_subagents_per_run;
  return [
    ...row("Tokens", spent.tokens, limits.max_tokens_per_day, raised.tokens),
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

async function openRefreshed(cli: Cli): Promise<Project> {
  const project = await requireProject(requirePlace(cli.cwd, cli.host));
  await refresh(project).catch((error: unknown) => {
    process.stderr.write(`pawl: these figures may be out of date. ${redact(messageOf(error))}\n`);
  });
  return project;
}

async function hasOpenItems(site: ConfiguredPlace): Promise<boolean> {
  if (!hasLedger(site)) return false;
  const { withLedger } = await import("@pawl/runtime");
  return withLedger(
    site,
    async ({ todos, rules }) => (await todos.list({ owner: rules.agent })).length > 0,
  );
}

function amountOf(option: string, text: string): number {
  const amount = parseAmount(text, "day");
  if (amount !== undefined && Number.isSafeInteger(amount) && amount > 0) return amount;
  throw new PawlError(
    `${option} must be a whole number from 1 up, such as 20000 or 20k, not ${quote(text)}.`,
  );
}

function shown(count: number): string {
  return count.toLocaleString("en-US");
}
