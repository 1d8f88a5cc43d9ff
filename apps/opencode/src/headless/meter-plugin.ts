import type { Env } from "@pawl/guard";

// The client waits out a rate limit for as long as it is told to. The loop does that outside a tick's time.
const LONGEST_WAIT_MS = 60_000;

/**
 * The code of a second plugin, for a run. `opencode run` prints nothing of a subagent's requests and
 * names no model, so this prints a line for each request and tool call of every session.
 *
 * @param restored Variables that were changed for the client alone, as its commands should see them.
 */
export function renderMeter(restored: Env): string {
  return `export const Meter = async ({ client }) => {
  for (const [name, value] of ${JSON.stringify(Object.entries(restored))})
    if (value === null) delete process.env[name];
    else process.env[name] = value;
  const print = (type, fields) => process.stdout.write(JSON.stringify({ type, ...fields }) + "\\n");
  const models = new Map();
  print("pawl.ready");
  return {
    async "tool.execute.after"({ tool, args }) {
      const on = args?.command ?? args?.filePath ?? args?.pattern ?? "";
      print("pawl.tool", { activity: (tool + " " + on).slice(0, 1000) });
    },
    async event({ event: { type, properties: { info, part, status, sessionID } = {} } }) {
      if (type === "message.updated" && info.modelID) models.set(info.id, info.modelID);
      if (part?.type === "step-finish")
        print("pawl.request", { model: models.get(part.messageID), tokens: part.tokens });
      if (status?.type === "retry" && status.next > Date.now() + ${LONGEST_WAIT_MS}) {
        print("pawl.wait", { problem: status.message, until: status.next });
        await client.session.abort({ path: { id: sessionID } });
      }
    },
  };
};
`;
}
