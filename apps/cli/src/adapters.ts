// The hook takes only each client's adapter, so that it loads no installer and no agent.
import { adapter as claudeCode } from "@pawl/claude-code";
import { adapter as codex } from "@pawl/codex";
import { adapter as copilot } from "@pawl/copilot";
import { adapter as gemini } from "@pawl/gemini";
import { type Adapter, type Compile, type KnownAdapters, withPinnedAdapters } from "@pawl/guard";
import { adapter as opencode } from "@pawl/opencode";

/** The adapters of the clients that come with Pawl. */
export const BUILT_IN: readonly Adapter[] = [claudeCode, codex, gemini, copilot, opencode];

/** The client that `pawl init` guards when none is named. */
export const DEFAULT_CLIENT = "claude-code";

/** The built-in adapters, and the ones that this user has added. */
export function openAdapters(compile?: Compile): Promise<KnownAdapters> {
  return withPinnedAdapters(BUILT_IN, process.env, compile);
}
