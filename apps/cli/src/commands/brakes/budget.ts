import { parseAmount } from "@pawl/config";
import { messageOf, PawlError } from "@pawl/core";
import {
  type Project,
  raiseBudget,
  readBudget,
  readPause,
  requirePlace,
  requireProject,
} from "@pawl/guard";
import { allowsWork, describeBudget, refreshBrakes, requestTokens } from "@pawl/runtime";
import { plain, quote, redact } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl budget`. */
export async function showBudget(cli: Cli, options: JsonOption): Promise<void> {
  const project = await openRefreshed(cli);
  const budget = readBudget(project);
  const pause = readPause(project);
  const lines = describeBudget(budget);
  report(options, { ...budget, paused: pause !== undefined }, [
    ...(lines.length > 0
      ? lines
      : ['No cap holds, as tokens are "unlimited". Give a number in pawl.toml or loop-budget.md.']),
    ...(pause ? [`Paused: ${plain(pause.reason)}`] : []),
  ]);
  if (pause || !allowsWork(budget)) process.exitCode = 2;
}

/** `pawl budget request`. */
export async function request(
  cli: Cli,
  options: JsonOption & { readonly tokens: string; readonly reason: string },
): Promise<void> {
  const tokens = amountOf("--tokens", options.tokens);
  if (plain(options.reason) === "")
    throw new PawlError("--reason is empty. Name the urgent work that is left.");
  const answer = await requestTokens(await openRefreshed(cli), { tokens, reason: options.reason });
  if ("refused" in answer) {
    report(options, { requested: false, because: answer.refused }, [
      `Not requested: ${answer.refused}.`,
    ]);
    process.exitCode = 2;
    return;
  }
  report(options, { requested: true, id: answer.id, tokens }, [
    `Asked for ${tokens.toLocaleString("en-US")} more tokens. Nothing changes until a person runs \`pawl budget raise\` or \`pawl approve ${answer.id}\`.`,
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

async function openRefreshed(cli: Cli): Promise<Project> {
  const project = await requireProject(requirePlace(cli.cwd, cli.host));
  await refreshBrakes(project).catch((error: unknown) => {
    process.stderr.write(`pawl: these figures may be out of date. ${redact(messageOf(error))}\n`);
  });
  return project;
}

function amountOf(option: string, text: string): number {
  const amount = parseAmount(text, "day");
  if (amount !== undefined && Number.isSafeInteger(amount) && amount > 0) return amount;
  throw new PawlError(
    `${option} must be a whole number from 1 up, such as 20000 or 20k, not ${quote(text)}.`,
  );
}
