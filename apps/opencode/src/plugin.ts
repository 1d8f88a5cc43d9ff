/**
 * The code of the plugin, which OpenCode runs in its own process. It keeps track of sessions, sends
 * each event to `command` and does as the answer says.
 *
 * It lies in the user's project, so it asks linters and formatters to leave it alone. Prettier can
 * only skip a statement, which is why it is one.
 */
export function renderPlugin(command: string): string {
  return `// @ts-nocheck
/* eslint-disable */
// biome-ignore-all lint: generated
// biome-ignore-all format: generated
// prettier-ignore
export const Pawl = async ({ client, worktree, directory = worktree ?? process.cwd() } = {}) => {
  const command = ${JSON.stringify(command)};
${BODY}};
`;
}

const BODY = String.raw`  const { execFile } = await import("node:child_process");
  const fs = await import("node:fs");
  const { tmpdir } = await import("node:os");
  const { fileURLToPath } = await import("node:url");

  // "opencode run" exits as soon as its session is idle, whatever a plugin sends it.
  // A program that loads the plugin with no client cannot be sent anything either.
  const exitsAtIdle = process.argv.includes("run") || !client?.session;
  const sessions = new Map();
  let usageFolder;

  // Never rejects. Whatever is not a clean answer comes back as a failure.
  const ask = (session, name, fields, timeout = 600_000) => new Promise((resolve) => {
    const { root } = session;
    const payload = JSON.stringify({
      hook_event_name: name,
      session: root.id,
      subagent: session === root ? undefined : session.id,
      directory,
      transcript: root.transcript,
      ...fields,
    });
    const options = {
      cwd: worktree && worktree !== "/" ? worktree : directory,
      env: { ...process.env, OPENCODE_PROJECT_DIR: directory },
      timeout,
      killSignal: "SIGKILL",
      maxBuffer: 1 << 26,
    };
    const hook = execFile("/bin/sh", ["-c", command], options, (error, stdout, stderr) => {
      if (error?.code === 2 && stderr.trim()) return resolve({ failure: stderr.trim() });
      const how = error?.killed ? "timed out" : "failed";
      const failure = "Pawl's hook " + how + ". A person should run pawl doctor.\n" + stderr;
      try {
        resolve(error ? { failure } : { ...JSON.parse(stdout.trim() || "{}") });
      } catch {
        resolve({ failure });
      }
    });
    // A hook may exit before it has read its input.
    hook.stdin?.on("error", () => {}).end(payload);
  }).catch((error) => ({ failure: "Pawl's hook could not start. " + error }));

  const show = (message) => {
    if (exitsAtIdle) process.stderr.write(message + "\n");
    else client.tui.showToast({ body: { message, variant: "warning", duration: 15_000 } }).catch(() => {});
  };

  // What the agent should hear waits in "news" for its next prompt or tool output.
  const take = (session, { message, notice, failure }) => {
    if (message) session.news.push(message);
    if (notice ?? failure) show(notice ?? failure);
  };
  const tell = async (session, name, fields) => take(session, await ask(session, name, fields));
  const newsFor = (session) => session.news.splice(0).join("\n\n");

  // OpenCode does not wait for a plugin to handle an event, so the next call or prompt does.
  const inTurn = ({ root }, work) => {
    root.pending = root.pending.then(work).catch((error) => show("Pawl: " + error));
  };

  // A subagent has a session of its own, below that of its parent.
  const sessionOf = async (id) => {
    if (sessions.has(id)) return sessions.get(id);
    const parent = (await client?.session?.get({ path: { id } }))?.data?.parentID;
    const session = { id, news: [], calls: new Set(), pending: Promise.resolve() };
    session.root = parent ? (await sessionOf(parent)).root : session;
    usageFolder ??= fs.mkdtempSync(tmpdir() + "/pawl-opencode-");
    session.transcript = usageFolder + "/" + id + ".jsonl";
    if (!sessions.has(id)) sessions.set(id, session);
    return sessions.get(id);
  };

  const judge = async (session, callID, tool, args) => {
    await session.root.pending;
    // An MCP tool is named SERVER_TOOL, and either part may hold an underscore.
    const servers = tool.includes("_") && client?.mcp ? (await client.mcp.status({ throwOnError: true })).data : {};
    const fields = { callID, tool, tool_input: args, servers: Object.keys(servers) };
    const answer = await ask(session, "tool.execute.before", fields);
    if (answer.failure) throw new Error(answer.failure);
    take(session, answer);
  };

  // Adds to the conversation, under the agent and the model that the person chose.
  const post = (session, text, noReply) => {
    const { agent, model } = session.prompt ?? {};
    const parts = [{ type: "text", text, ignored: noReply, metadata: { pawl: true } }];
    const body = { agent, model, variant: model?.variant, noReply, parts };
    if (!noReply) session.turn = {};
    return client.session.promptAsync({ path: { id: session.id }, body, throwOnError: true });
  };

  const endTurn = async (session, { error, reason, words }) => {
    if (error) return tell(session, "session.error", { error });
    // A turn ends on a tool call when the person refuses that call.
    const resumable = !exitsAtIdle && reason !== undefined && reason !== "tool-calls";
    const busy = resumable ? (await client.session.status().catch(() => ({}))).data : undefined;
    const waits = Object.keys(busy ?? {}).some((id) => id !== session.id && sessions.get(id)?.root === session);
    const answer = await ask(session, "session.idle", { resumable, waits, words }, 86_400_000);
    const notice = answer.failure
      ? "Pawl: this work is UNFINISHED, as it could not be checked. " + answer.failure
      : answer.notice;
    if (exitsAtIdle && (answer.failure || answer.unfinished)) process.exitCode ||= 2;
    if (exitsAtIdle || session.isClosed) return take(session, { notice });
    // The person has sent a prompt while the gates ran.
    if (session.turn) return take(session, { notice, message: answer.hold });
    if (answer.hold) await post(session, answer.hold, false);
    else if (notice) await post(session, notice, true);
  };

  const onPart = (session, part) => {
    const { turn = {} } = session;
    if (part.type === "text" && part.time?.end) turn.words = part.text;
    if (part.type === "step-finish") {
      Object.assign(turn, { reason: part.reason, error: undefined });
      const record = { id: part.id, at: new Date(), tokens: part.tokens };
      inTurn(session, () => {
        fs.mkdirSync(usageFolder, { recursive: true, mode: 0o700 });
        fs.appendFileSync(session.root.transcript, JSON.stringify(record) + "\n");
      });
    }
    // A call that fails or is refused has no "tool.execute.after".
    if (part.state?.status === "error" && session.calls.delete(part.callID))
      inTurn(session, () => tell(session, "tool.error", { callID: part.callID }));
  };

  return {
    async "chat.message"({ sessionID }, { message, parts }) {
      if (parts.some((part) => part.metadata?.pawl)) return;
      const session = await sessionOf(sessionID);
      if (session.root !== session) {
        // OpenCode reads each file that a subagent's prompt names as @path, with no tool call.
        for (const { id, url } of parts.filter((part) => part.url?.startsWith("file:"))) {
          await judge(session, id, "read", { filePath: fileURLToPath(url) });
          await tell(session, "tool.execute.after", { callID: id });
        }
      }
      session.turn ??= {};
      session.prompt = message;
      await session.root.pending;
      if (!session.isStarted) {
        session.isStarted = true;
        await tell(session, "session.start");
      }
      // OpenCode sends a prompt of its own when a background subagent has finished.
      if (session.root === session && !parts.every((part) => part.synthetic)) await tell(session, "chat.message");
      const text = newsFor(session);
      const id = (parts.at(-1)?.id ?? "prt_" + message.id) + "0";
      if (text) parts.push({ id, sessionID, messageID: message.id, type: "text", text, synthetic: true });
    },

    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      const session = await sessionOf(sessionID);
      await judge(session, callID, tool, args);
      session.calls.add(callID);
    },

    // A person's own "!" command comes this way too, and is no call.
    async "shell.env"({ sessionID, callID }, { env }) {
      const session = sessions.get(sessionID);
      if (session?.calls.has(callID)) env.OPENCODE_SESSION_ID = session.root.id;
    },

    async "tool.execute.after"({ sessionID, callID }, result) {
      const session = await sessionOf(sessionID);
      session.calls.delete(callID);
      await tell(session, "tool.execute.after", { callID });
      const text = result && newsFor(session);
      if (!text) return;
      // An MCP tool's result has yet to be cut to length, so its end may be lost.
      if (Array.isArray(result.content)) result.content.unshift({ type: "text", text });
      else result.output += "\n\n" + text;
    },

    async event({ event: { type, properties } }) {
      const session = sessions.get(properties?.sessionID ?? properties?.part?.sessionID);
      if (session === undefined) return;
      const { turn } = session;
      if (type === "message.part.updated") onPart(session, properties.part);
      if (type === "session.error" && turn) turn.error = properties.error?.data?.message || properties.error?.name;
      if (type === "session.compacted" && session.root === session) inTurn(session, () => tell(session, type));
      // A session also goes idle after a person's own "!" command, which opens no turn.
      if (type === "session.idle" && turn) {
        session.turn = undefined;
        if (session.root === session) inTurn(session, () => endTurn(session, turn));
      }
    },

    // OpenCode waits for this before it exits.
    async dispose() {
      const roots = [...sessions.values()].filter((session) => session.root === session);
      for (const session of roots) {
        session.isClosed = true;
        inTurn(session, () => tell(session, "dispose"));
      }
      await Promise.all(roots.map(({ pending }) => pending));
      if (usageFolder) fs.rmSync(usageFolder, { recursive: true, force: true });
    },
  };
`;
