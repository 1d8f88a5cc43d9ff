// The hook takes only each client's adapter, so that it loads no installer and no agent.
import { adapter as claudeCode } from "@pawl/claude-code";
import { adapter as codex } from "@pawl/codex";
import { adapter as gemini } from "@pawl/gemini";
import type { Adapter } from "@pawl/guard";

/** The adapters of the clients that come with Pawl. */
export const adapters: readonly Adapter[] = [claudeCode, codex, gemini];
