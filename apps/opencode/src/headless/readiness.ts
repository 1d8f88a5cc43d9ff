import { readTextIfAny } from "@pawl/git";
import type { Env } from "@pawl/guard";
import {
  type Access,
  type AgentOptions,
  missingProgram,
  ownHomeAccess,
  priceOf,
  type Readiness,
} from "@pawl/loop";
import { parse } from "jsonc-parser";
import { type ProviderOptions, readConfigs } from "../config.js";
import { dataFolder } from "../settings.js";
import { prepareConfigFolders, userHome } from "./home.js";

// Most providers take their key from PROVIDER_API_KEY.
const OTHER_KEYS: Readonly<Record<string, readonly string[]>> = {
  "amazon-bedrock": ["AWS_BEARER_TOKEN_BEDROCK"],
  "fireworks-ai": ["FIREWORKS_API_KEY"],
  google: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY"],
  huggingface: ["HF_TOKEN"],
  moonshotai: ["MOONSHOT_API_KEY"],
  "opencode-go": ["OPENCODE_API_KEY"],
  togetherai: ["TOGETHER_API_KEY"],
  vercel: ["AI_GATEWAY_API_KEY"],
};

/** The model that a call will use, and who serves it. */
export interface Choice {
  readonly provider: string;
  readonly model: string;
  /** The variables from which the client takes this provider's key. */
  readonly keys: readonly string[];
  /** What the user's config says of the provider. */
  readonly configured: ProviderOptions;
  /** The variables to which that refers. */
  readonly referred: readonly string[];
}

/** What `agent.model` or the user's config chooses, if it is written as `PROVIDER/MODEL`. */
export function choiceOf(options: AgentOptions, env: Env): Choice | undefined {
  const configs = readConfigs(undefined, env);
  const name = options.model ?? configs.findLast((config) => config.model)?.model;
  const [, provider, model] = /^([^/]+)\/(.+)$/.exec(`${name}`) ?? [];
  if (provider === undefined || model === undefined) return undefined;
  const configured: ProviderOptions = Object.assign(
    {},
    ...configs.map((config) => config.provider?.[provider]?.options),
  );
  const referred = JSON.stringify(configured).match(/(?<=\{env:)[^}]+/g) ?? [];
  const keys = OTHER_KEYS[provider] ?? [`${provider.toUpperCase().replaceAll("-", "_")}_API_KEY`];
  return { provider, model, keys, configured, referred };
}

/** What the client needs of this machine: the user's config, and a login or a key. */
export function accessOf(options: AgentOptions, env: Env): Access {
  const { keys = [], referred = [] } = choiceOf(options, env) ?? {};
  return {
    ...ownHomeAccess(userHome(options, env)),
    readOnly: [...prepareConfigFolders(env), ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : [])],
    secrets: [...(options.useApiKey ? keys : []), ...referred],
  };
}

/** Who would pay, and what would keep a run from starting. */
export async function readinessOf(options: AgentOptions, env: Env): Promise<Readiness> {
  const missing = missingProgram("opencode", env, "npm install --global opencode-ai");
  if (missing !== undefined) return missing;
  const choice = choiceOf(options, env);
  if (choice === undefined) {
    const problem =
      'OpenCode needs a provider and a model. Set `agent.model`, as in "anthropic/claude-sonnet-4-5".';
    return { billing: "nobody", problems: [problem] };
  }
  const { billing, problems } = billingOf(choice, options, env);
  const unset = choice.referred
    .filter((name) => !env[name])
    .map((name) => `${name} is not set, and your OpenCode config needs it. Set it.`);
  const unpriced = priceOf(choice.model, options.prices) ? undefined : choice.model;
  return { billing, problems: [...problems, ...unset], unpriced };
}

function billingOf(choice: Choice, { useApiKey }: AgentOptions, env: Env): Readiness {
  const { provider, keys, configured } = choice;
  const paidBy = (billing: string): Readiness => ({ billing, problems: [] });
  const inConfig = paidBy(`the provider "${provider}" in your OpenCode config`);
  if (configured.apiKey !== undefined) return inConfig;
  if (useApiKey) {
    const key = keys.find((name) => env[name]);
    if (key !== undefined) return paidBy(`the API key in ${key}`);
    const problem = `\`use_api_key\` is on, and there is no key. Set ${keys[0]}.`;
    return { billing: "nobody", problems: [problem] };
  }
  const login = parse(readTextIfAny(`${dataFolder(env)}/auth.json`)?.trim() ?? "")?.[provider];
  if (login?.type === "oauth") return paidBy(`your "${provider}" plan`);
  if (login) return paidBy(`the "${provider}" key that \`opencode auth login\` saved`);
  if (configured.baseURL !== undefined) return inConfig;
  if (provider === "opencode") return paidBy("nobody, so only OpenCode's free models will answer");
  const problem = `OpenCode is not logged in to "${provider}". Run \`opencode auth login\`, or set \`use_api_key\`.`;
  return { billing: "nobody", problems: [problem] };
}
