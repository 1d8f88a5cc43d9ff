import { text } from "node:stream/consumers";
import { checkGitHook, requirePlace } from "@pawl/guard";
import type { Cli } from "../../area.js";
import { reportDecision } from "./decision.js";

/** `pawl check` as a git hook, which is silent on a pass. */
export async function runGitHook(
  { cwd, host }: Cli,
  hook: "pre-commit" | "pre-push",
): Promise<void> {
  const event = hook === "pre-push" ? { hook, updates: await text(process.stdin) } : { hook };
  const refusal = await checkGitHook(requirePlace(cwd, host), event);
  if (refusal) reportDecision(refusal.decision, { request: refusal.request }, host.env);
}
