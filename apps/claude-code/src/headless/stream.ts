import type { Tokens } from "@pawl/core";
import {
  type AgentOutcome,
  type AgentResult,
  billFor,
  type Charge,
  type Invocation,
  outcomeOf,
  type Prices,
  sumTokens,
} from "@pawl/loop";

/** The fields of `--output-format stream-json` that are read. */
interface Line {
  readonly type?: string;
  readonly message?: {
    readonly id?: string;
    readonly model?: string;
    readonly content?: unknown;
    readonly usage?: Counts & { readonly cache_creation?: Counts | null };
  };
  /** On an assistant's line, the kind of API error that it stands for. */
  readonly error?: string;
  readonly rate_limit_info?: { readonly status?: string; readonly resetsAt?: number };
  readonly subtype?: string;
  readonly stop_reason?: string | null;
  readonly is_error?: boolean;
  readonly result?: string;
  readonly errors?: readonly string[];
  readonly api_error_status?: number | null;
  readonly total_cost_usd?: number;
  readonly modelUsage?: Readonly<Record<string, Counts>>;
}

interface Block {
  readonly type?: string;
  readonly name?: string;
  readonly input?: { readonly command?: unknown; readonly file_path?: unknown };
  readonly is_error?: boolean;
}

type Counts = Readonly<Record<string, number | undefined>>;
type Finished = Awaited<ReturnType<Invocation["run"]>>;

/** Follows one headless run, a line at a time. */
export interface Stream {
  add(line: object): void;
  result(run: Finished): AgentResult;
}

/** Reads Claude Code's stream. With background agents it holds several results, and the last counts. */
export function readStream(report: (activity: string) => void, prices?: Prices): Stream {
  const replies = new Map<string, Charge>();
  // The replies that the client's last total covers.
  let covered = 0;
  let last: Line | undefined;
  let apiError: string | undefined;
  let retryAt: number | undefined;
  let toolCalls = 0;
  return {
    add(line: Line): void {
      const { type, message, rate_limit_info: limit } = line;
      const blocks: Block[] = Array.isArray(message?.content) ? message.content : [];
      if (type === "result") last = line;
      if (line.total_cost_usd !== undefined) covered = replies.size;
      if (limit?.status === "rejected" && limit.resetsAt) retryAt = limit.resetsAt * 1000;
      // A call that fails validation reaches no hook, so only those that went well are counted.
      toolCalls += blocks.filter((block) => block.type === "tool_result" && !block.is_error).length;
      if (type !== "assistant") return;
      apiError = line.error;
      if (message?.usage && !apiError)
        replies.set(`${message.id}`, {
          model: `${message.model}`,
          tokens: tokensOf(message.usage),
          hourLong: message.usage.cache_creation?.ephemeral_1h_input_tokens ?? 0,
        });
      for (const { name, input } of blocks.filter((block) => block.type === "tool_use")) {
        report(`${name} ${input?.command ?? input?.file_path ?? ""}`);
      }
    },
    result(run: Finished): AgentResult {
      const total = last?.total_cost_usd;
      // A client that was killed has not counted what came after its last result.
      const isCounted = total !== undefined && run.ending.kind === "exited";
      const late = isCounted ? [] : [...replies.values()].slice(total === undefined ? 0 : covered);
      const used = last?.modelUsage
        ? Object.entries(last.modelUsage)
            .map(([model, counts]) => ({ model, tokens: tokensOf(counts) }))
            .concat(total === undefined ? [] : late)
        : [...replies.values()];
      const { costUsd, unpriced } = billFor(late, "anthropic", prices);
      // A client that fails before its first reply has spent nothing. One that is killed may have.
      const neverStarted = replies.size === 0 && run.ending.kind === "exited" && !run.ok;
      const isKnown = total !== undefined || neverStarted || late.some(hasTokens);
      return {
        outcome: outcomeFor(run, last, apiError, retryAt),
        costUsd: isKnown ? (total ?? 0) + costUsd : "unknown",
        ...(unpriced && { unpriced }),
        tokens: sumTokens(used.map(({ tokens }) => tokens)),
        model: used[0]?.model,
        text: last?.result ?? "",
        toolCalls,
      };
    },
  };
}

function outcomeFor(
  run: Finished,
  last: Line | undefined,
  apiError: string | undefined,
  retryAt: number | undefined,
): AgentOutcome {
  if (last === undefined && run.ok) return { kind: "failed", problem: "it printed no result" };
  if (last === undefined || run.ending.kind !== "exited") return outcomeOf(run);
  if (last.subtype === "error_max_budget_usd") return { kind: "out-of-budget" };
  if (last.stop_reason === "refusal")
    return { kind: "failed", problem: `the model refused: ${last.result}` };
  if (!last.is_error || last.subtype === "error_max_turns") return { kind: "finished" };

  // An API error has the subtype "success".
  const problem = last.result || last.errors?.join("; ") || `${last.subtype}`;
  const status = last.api_error_status ?? undefined;
  if (status === 429 || apiError === "rate_limit")
    return { kind: "rate-limited", problem, retryAt };
  if (
    [401, 402, 403, 404].includes(status ?? 0) ||
    /^(authentication|billing)/.test(apiError ?? "")
  )
    return { kind: "refused", problem };
  const isOutage =
    status === undefined
      ? apiError === "server_error" || apiError === "unknown"
      : status >= 500 || status === 408;
  return { kind: isOutage ? "unavailable" : "failed", problem };
}

function hasTokens({ tokens }: Charge): boolean {
  return Object.values(tokens).some((count) => count > 0);
}

function tokensOf(counts: Counts): Tokens {
  return {
    input: counts.inputTokens ?? counts.input_tokens ?? 0,
    output: counts.outputTokens ?? counts.output_tokens ?? 0,
    cacheRead: counts.cacheReadInputTokens ?? counts.cache_read_input_tokens ?? 0,
    cacheWrite: counts.cacheCreationInputTokens ?? counts.cache_creation_input_tokens ?? 0,
  };
}
