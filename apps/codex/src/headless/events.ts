/** What `codex exec --json` has said so far. */
export interface Progress {
  thread?: string | undefined;
  /** The agent's latest message. */
  text: string;
  toolCalls: number;
  /** Set when the turn has ended well. It leaves out subagents. */
  usage?: unknown;
  failure?: string | undefined;
}

interface ExecEvent {
  readonly type?: string;
  readonly thread_id?: string;
  readonly usage?: unknown;
  readonly error?: { readonly message?: string };
  readonly item?: Item;
}

interface Item {
  readonly type?: string;
  readonly text?: string;
  readonly command?: string;
  readonly changes?: readonly { readonly path?: string }[];
  readonly server?: string;
  readonly tool?: string;
}

/** Takes one event into `progress`, and says what the agent has started to do, if anything. */
export function absorb(progress: Progress, event: ExecEvent): string | undefined {
  const { type, item = {} } = event;
  if (type === "thread.started") progress.thread = event.thread_id;
  if (type === "turn.completed") progress.usage = event.usage;
  // Items and events of the type `error` are also sent for warnings and retries.
  if (type === "turn.failed") progress.failure = event.error?.message ?? "the turn failed";
  if (type === "item.completed" && item.type === "agent_message") progress.text = item.text ?? "";

  const activity = type === "item.started" ? activityOf(item) : undefined;
  if (activity !== undefined) progress.toolCalls += 1;
  return activity;
}

function activityOf({ type, command, changes = [], server, tool }: Item): string | undefined {
  if (type === "command_execution") return command ?? "";
  if (type === "file_change") return `apply_patch ${changes.map(({ path }) => path).join(" ")}`;
  return type === "mcp_tool_call" ? `${server} ${tool}` : undefined;
}
