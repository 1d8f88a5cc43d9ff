import type { Env } from "@pawl/guard";
import {
  type Agent,
  type AgentOptions,
  type AgentResult,
  dearestPrice,
  type Invocation,
  priceOf,
} from "@pawl/loop";
import type { Conversation } from "./conversation.js";
import { Meter } from "./meter.js";
import { askOnce, type Ending, runToolLoop } from "./tool-loop.js";
import { guardedTools } from "./tools/guarded-tools.js";
import { TOOLS } from "./tools/tools.js";
import { anthropic } from "./vendors/anthropic.js";
import { openai } from "./vendors/openai.js";
import type { ToolSpec, Vendor } from "./vendors/vendor.js";

/** An agent and judge on Anthropic's API. Its key is read from `env`, and goes to no tool. */
export function claudeApi(options: AgentOptions = {}, env: Env = process.env): Agent {
  return apiAgent(anthropic, options, env);
}

/** An agent and judge on OpenAI's API. Its key is read from `env`, and goes to no tool. */
export function openaiApi(options: AgentOptions = {}, env: Env = process.env): Agent {
  return apiAgent(openai, options, env);
}

const MAX_TIMER_MS = 2 ** 31 - 1;

function apiAgent(vendor: Vendor, options: AgentOptions, env: Env): Agent {
  const { name, keyVariable } = vendor;
  const { model = vendor.defaultModel, maxToolCalls = 25, api } = options;
  const key = env[keyVariable]?.trim();
  const price = priceOf(model, options.prices);
  const unpriced = price ? undefined : model;

  const problems = async (): Promise<string[]> => [
    ...(await sdkProblems(vendor)),
    ...(key ? [] : [`${name} has no key. Set ${keyVariable}.`]),
  ];

  async function converse(
    call: Invocation,
    tools: readonly ToolSpec[],
    talk: (conversation: Conversation) => Promise<Ending>,
  ): Promise<AgentResult> {
    const problem = (await problems()).join(" ");
    if (problem !== "") {
      return { outcome: { kind: "refused", problem }, costUsd: 0, text: "" };
    }
    const chat = (await vendor.load())({ key, env, model, api, prompt: call.prompt, tools });
    const meter = new Meter(price ?? dearestPrice(model, vendor.id), call.budgetUsd);
    meter.add(call.prompt + JSON.stringify(tools));
    const clock = new AbortController();
    const timer = setTimeout(() => clock.abort(), Math.min(call.timeoutMs, MAX_TIMER_MS));
    const signal = AbortSignal.any([call.signal, clock.signal]);
    const ending = await talk({ chat, meter, call, key, signal }).finally(() =>
      clearTimeout(timer),
    );
    const { costUsd, tokens } = meter;
    return { ...ending, model, costUsd, tokens, ...(unpriced && { unpriced: [unpriced] }) };
  }

  return {
    name,
    guardsInProcess: true,
    check: async () => ({
      billing: `the API key in ${keyVariable}`,
      problems: await problems(),
      unpriced,
    }),
    judge: (call) => converse(call, [], askOnce),
    work: (tick) =>
      converse(tick, TOOLS, (conversation) => {
        return runToolLoop(conversation, guardedTools(tick, key), maxToolCalls);
      }),
  };
}

async function sdkProblems({ name, sdk, load }: Vendor): Promise<string[]> {
  try {
    await load();
    return [];
  } catch (error) {
    if (!/MODULE_NOT_FOUND$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    const where = "where Pawl is installed, with `-g` if Pawl is global";
    return [`${name} needs its vendor's SDK. Run \`npm install ${sdk}\` ${where}.`];
  }
}
