import * as claudeCode from "@pawl/claude-code";
import * as codex from "@pawl/codex";
import * as gemini from "@pawl/gemini";
import type { Installer } from "@pawl/guard";
import type { AgentFactory } from "@pawl/loop";

/** The clients that come with Pawl. */
export const builtIn: readonly { installer: Installer; agent?: AgentFactory }[] = [
  claudeCode,
  codex,
  gemini,
];
