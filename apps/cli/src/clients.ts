import * as claudeCode from "@pawl/claude-code";
import * as codex from "@pawl/codex";
import * as copilot from "@pawl/copilot";
import * as gemini from "@pawl/gemini";
import type { Host } from "@pawl/guard";
import * as opencode from "@pawl/opencode";
import { type Client, type Clients, openClients } from "@pawl/runtime";

/** The clients that come with Pawl. */
export const builtIn: readonly Client[] = [claudeCode, codex, gemini, copilot, opencode];

/** Those, and the ones that this user has added. */
export function clientsOf({ host }: { readonly host: Host }): Promise<Clients> {
  return openClients(builtIn, host.env);
}
