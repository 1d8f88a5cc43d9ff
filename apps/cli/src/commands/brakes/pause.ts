import { hostname } from "node:os";
import { messageOf } from "@pawl/core";
import { PAUSE_FLAG, readPause, readSwitch, requirePlace, writeSwitch } from "@pawl/guard";
import { redact, shorten } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { openSite } from "../ledger/open-site.js";
import { refresh } from "./refresh.js";

const MAX_REASON = 500;

/** `pawl pause`. */
export async function pause(
  cli: Cli,
  options: JsonOption & { readonly reason: string },
): Promise<void> {
  const problem = await turnSwitch(cli, true, options.reason);
  const reason = readSwitch(requirePlace(cli.cwd, cli.host))?.reason;
  report(options, { paused: true, reason, problem }, [
    "Paused. Every guarded agent stops at its next call, until a person runs `pawl resume`.",
    ...(problem ? [problem] : []),
  ]);
  if (problem) process.exitCode = 2;
}

/** `pawl resume`. A flag in a file is the person's to remove. */
export async function resume(cli: Cli, options: JsonOption): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const problem = await turnSwitch(cli, false, "resumed");
  const still = readPause(place);
  const fix = still?.file === PAUSE_FLAG ? "Delete that file." : "Remove that line.";
  report(options, { paused: still !== undefined, reason: still?.reason, problem }, [
    still
      ? `Still paused: ${still.reason}. ${still.file ? fix : "Try again."}`
      : "Agents may work again.",
    ...(problem ? [problem] : []),
  ]);
  if (still || problem) process.exitCode = 2;
}

/**
 * Turns the switch here first, which needs neither a sound config nor the ledger, and then
 * shares it. Says what went wrong with sharing, if anything.
 */
export async function turnSwitch(
  cli: Cli,
  paused: boolean,
  why: string,
): Promise<string | undefined> {
  const place = requirePlace(cli.cwd, cli.host);
  const reason = shorten(redact(why).trim(), MAX_REASON) || "no reason given";
  const actor = `${cli.host.env.USER || "someone"} on ${hostname()}`;
  place.state.locked(() =>
    writeSwitch(place, { paused, reason, actor, at: Date.now(), shared: false }),
  );
  try {
    await refresh(await openSite(cli));
    return undefined;
  } catch (error) {
    return `Other machines have not been told, and will be at the next \`pawl tick\` that works. ${redact(messageOf(error))}`;
  }
}
