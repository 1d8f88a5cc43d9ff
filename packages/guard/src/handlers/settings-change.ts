import { quote } from "@pawl/text";
import type { EventSource, Outcome, SettingsChange } from "../events.js";
import { joinReports } from "../messages.js";
import type { Project } from "../project/project.js";
import type { OpenCall } from "../records/open-calls.js";
import { settleCalls } from "../repair/settle-calls.js";

/**
 * Keeps a client on its old settings when the new ones would stop the guard. A change made by a
 * call that is still running is put back on disk at once, or the next session would start with it.
 */
export async function settingsChange(
  home: Project,
  event: EventSource & SettingsChange,
): Promise<Outcome> {
  const { session, path } = event;
  const isRunning = (call: OpenCall): boolean => call.opaque && call.request === undefined;
  const untold = await settleCalls(home, session, (call) => (isRunning(call) ? call : "untouched"));
  if (untold.kind === "repaired") {
    await settleCalls(home, session, (call) =>
      isRunning(call)
        ? { ...call, untold: joinReports(call.untold ? [call.untold, untold] : [untold]) }
        : "untouched",
    );
  }
  const because =
    event.disarms ?? (untold.kind === "repaired" && "a tool call changed guarded files");
  if (!because) return { kind: "pass" };

  home.journal.append({ type: "settings-refused", session, path, because });
  const message = [
    `Blocked: the change to ${quote(path)}`,
    `Why: ${because}.`,
    "Next: Put the file back as it was. The session keeps its old settings.",
    "Rule: self-protection",
  ].join("\n");
  return { kind: "deny", message };
}
