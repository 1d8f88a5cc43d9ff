import { randomUUID } from "node:crypto";
import type { ToolCall } from "@pawl/core";
import { assess, type Host, handleEvent, requirePlace, requireProject } from "@pawl/guard";

/** The guard, as one proxy session uses it. */
export interface ProxyGuard {
  /** Judges a call. Gives the denial, or `undefined` if the call may run. */
  before(callId: string, call: ToolCall, folders: ReadonlySet<string>): Promise<string | undefined>;
  /** Runs Repair. Gives what the agent has to be told, if anything. */
  after(callId: string): Promise<string | undefined>;
  close(): Promise<void>;
}

/** Starts a session in the repository that holds `projectDir`, which must be using Pawl. */
export async function openProxyGuard(projectDir: string, host: Host): Promise<ProxyGuard> {
  const place = requirePlace(projectDir, host);
  await requireProject(place);
  const source = { session: `proxy-${randomUUID()}`, projectDir, cwd: projectDir };

  // Only the server knows where its relative paths start, so the worst reading is the one judged.
  async function worstReading(call: ToolCall, folders: ReadonlySet<string>): Promise<ToolCall> {
    if (folders.size < 2) return call;
    const project = await requireProject(place);
    let worst = call;
    for (const cwd of folders) {
      const { verdict } = await assess(project, { ...call, cwd }, { attended: false });
      if (verdict.kind === "deny") return { ...call, cwd };
      if (verdict.kind === "escalate") worst = { ...call, cwd };
    }
    return worst;
  }

  return {
    async before(callId, asked, folders) {
      const call = await worstReading(asked, folders);
      // A proxy has no way to put a question to a person.
      const event = { ...source, type: "before-call", callId, call, attended: false } as const;
      const outcome = await handleEvent(event, host);
      return outcome.kind === "pass" ? undefined : outcome.message;
    },
    async after(callId) {
      return (await handleEvent({ ...source, type: "after-call", callId }, host)).message;
    },
    async close() {
      await handleEvent({ ...source, type: "session-end" }, host);
    },
  };
}
