import { closeSync, openSync, readFileSync } from "node:fs";
import type { Charge } from "@pawl/loop";
import { tokensOf } from "../usage.js";

/** What the client has logged of its requests so far. */
interface RequestLog {
  readonly charges: Charge[];
  /** The model that last answered the agent itself, and not a subagent or a helper. */
  model?: string | undefined;
  /** The HTTP status of the agent's last request, if that failed. */
  status?: number | undefined;
}

/** The client's log of one call. */
export interface Telemetry {
  /** Sends the log there, whatever any settings file says. */
  readonly env: Readonly<Record<string, string>>;
  read(): RequestLog;
  close(): void;
}

type Attributes = Readonly<Record<string, unknown>>;

// The records are indented JSON, one after another.
const RECORD_END = "\n}\n";

/**
 * Follows the client's telemetry in a new file. It alone has every request while the client runs:
 * chat records leave out the models that route, compress and correct, and replies that are retried.
 */
export function openTelemetry(path: string): Telemetry {
  // Held open, so that nothing an agent puts at this path is read.
  const file = openSync(path, "wx+");
  const log: RequestLog = { charges: [] };
  let rest = "";
  return {
    env: {
      GEMINI_TELEMETRY_ENABLED: "true",
      GEMINI_TELEMETRY_TARGET: "local",
      GEMINI_TELEMETRY_OUTFILE: path,
      GEMINI_TELEMETRY_LOG_PROMPTS: "false",
      GEMINI_TELEMETRY_TRACES_ENABLED: "false",
      GEMINI_TELEMETRY_USE_CLI_AUTH: "false",
    },
    read() {
      const records = (rest + readFileSync(file, "utf8")).split(RECORD_END);
      rest = records.pop() ?? "";
      for (const record of records) note(log, attributesOf(record));
      return log;
    },
    close: () => closeSync(file),
  };
}

function note(log: RequestLog, attributes: Attributes): void {
  const { "event.name": name, role, status_code: status } = attributes;
  if (name === "gemini_cli.api_error" && role === "main")
    log.status = typeof status === "number" ? status : undefined;
  if (name !== "gemini_cli.api_response") return;

  const model = `${attributes.model}`;
  const tokens = tokensOf({
    input: attributes.input_token_count,
    tool: attributes.tool_token_count,
    cached: attributes.cached_content_token_count,
    output: attributes.output_token_count,
    thoughts: attributes.thoughts_token_count,
  });
  log.charges.push({ model, tokens });
  if (role === "main") Object.assign(log, { model, status: undefined });
}

function attributesOf(record: string): Attributes {
  if (!record.includes('"gemini_cli.api_')) return {};
  try {
    return JSON.parse(`${record}}`).attributes ?? {};
  } catch {
    // The printed totals make up for a record that is torn.
    return {};
  }
}
