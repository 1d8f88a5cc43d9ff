import { existsSync, readdirSync, readFileSync } from "node:fs";
import {
  type AgentOutcome,
  type Bill,
  billFor,
  failureOf,
  type MeteredRun,
  outcomeOf,
  type Prices,
  priceOf,
  unrecorded,
} from "@pawl/loop";
import { type Request, readRequest, tokensOf } from "./transcript.js";

/** What a headless run has printed so far. */
export interface Progress {
  model: string;
  toolCalls: number;
  result?: Line;
}

/** The parts of a line of `stream-json` that matter here. */
interface Line {
  readonly type?: string;
  readonly model?: string;
  readonly message?: { readonly content?: readonly Block[] };
  readonly result?: string;
  readonly error?: { readonly message?: string };
  readonly usage?: Readonly<Record<string, unknown>>;
}

interface Block {
  readonly type: string;
  readonly name?: string;
  readonly is_error?: boolean;
}

/** Takes in one line, and names the tool that the agent has started, if any. */
export function absorb(progress: Progress, line: Line): string | undefined {
  const blocks = line.message?.content ?? [];
  if (line.type === "result") progress.result = line;
  progress.model = line.model ?? progress.model;
  // A call that fails may have been refused before any hook saw it.
  progress.toolCalls += blocks.filter(
    (each) => each.type === "tool_result" && !each.is_error,
  ).length;
  return blocks.find(({ type }) => type === "tool_use")?.name;
}

/** After an API error the client still says "success", and only its last words tell. */
export function outcomeFor(run: MeteredRun, { result }: Progress): AgentOutcome {
  const [problem, status] = /\[API Error: ([45]\d\d\b)?.*/s.exec(result?.result ?? "") ?? [];
  if (problem) return failureOf(problem, status ? Number(status) : undefined);
  return result?.error?.message ? failureOf(result.error.message) : outcomeOf(run);
}

/** The cost so far. Until its last line the client prints no subagent's tokens, but it records them. */
export function billOf(home: string, { model, result }: Progress, prices?: Prices): Bill {
  const recorded = requestsIn(`${home}/projects`);
  const { input_tokens, output_tokens, cache_read_input_tokens } = result?.usage ?? {};
  const printed = tokensOf(input_tokens, output_tokens, cache_read_input_tokens);
  const charges = [...recorded, unrecorded(model, printed, recorded)].map((charge) => {
    return { ...charge, model: listedName(charge.model, prices) };
  });
  return billFor(charges, "openai", prices);
}

/** Pawl's list of prices has Qwen's models under the names that OpenRouter gives them. */
function listedName(model: string, prices?: Prices): string {
  return [model, `qwen/${model}`].find((name) => priceOf(name, prices)) ?? model;
}

function requestsIn(folder: string): Request[] {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  return names
    .filter((name) => /\/chats\/[^/]+\.jsonl$/.test(name))
    .flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").split("\n"))
    .flatMap((line) => {
      try {
        return readRequest(line) ?? [];
      } catch {
        // It is still being written.
        return [];
      }
    });
}
