import { readTextIfAny } from "@pawl/git";
import type { Env } from "@pawl/guard";
import {
  type Access,
  type AgentOptions,
  missingProgram,
  ownHomeAccess,
  priceOf,
  type Readiness,
  withoutVariables,
} from "@pawl/loop";
import { userConfig } from "../config.js";
import { codexHome } from "../settings.js";
import { LOGIN, userHome } from "./home.js";

const KEYS = ["CODEX_API_KEY", "OPENAI_API_KEY"];

/** What Codex needs of this machine: the user's settings, and a login or a key. */
export function accessOf({ useApiKey }: AgentOptions, env: Env): Access {
  const providerKey = providerOf(env)?.key;
  return {
    secrets: [...(useApiKey ? KEYS : []), ...(providerKey ? [providerKey] : [])],
    ...ownHomeAccess(userHome(env)),
  };
}

/** The environment with the key where `codex exec` looks for it, or with none if none is to be used. */
export function withKey(
  { useApiKey }: AgentOptions,
  env: Readonly<Record<string, string>>,
): Record<string, string> {
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY;
  if (useApiKey) return { ...env, ...(key && { CODEX_API_KEY: key }) };
  const withheld = KEYS.filter((name) => name !== providerOf(env)?.key);
  return withoutVariables(env, withheld);
}

/** Who would pay, and what would keep a run from starting. */
export async function readinessOf(options: AgentOptions, env: Env): Promise<Readiness> {
  const missing = missingProgram("codex", env, "npm install --global @openai/codex");
  if (missing !== undefined) return missing;
  const { billing, problems } = billingOf(options, env);
  const model = options.model ?? userConfig(env).model;
  if (model === undefined) {
    const problem =
      "Codex reports tokens and no cost, so Pawl must know the model. Set `agent.model`.";
    return { billing, problems: [...problems, problem] };
  }
  return { billing, problems, unpriced: priceOf(model, options.prices) ? undefined : model };
}

function billingOf({ useApiKey }: AgentOptions, env: Env): Readiness {
  const paidBy = (billing: string, problem?: string | false): Readiness => ({
    billing,
    problems: problem ? [problem] : [],
  });
  const provider = providerOf(env);
  if (provider !== undefined) {
    const { name, key } = provider;
    const billing = `the provider "${name}"${key ? `, with the key in ${key}` : ""}`;
    return paidBy(billing, key && !env[key] && `${key} is not set. Set it to that provider's key.`);
  }
  if (useApiKey) {
    const key = KEYS.find((name) => env[name]);
    const problem = "`use_api_key` is on, and there is no key. Set CODEX_API_KEY.";
    return paidBy(`the API key in ${key ?? "CODEX_API_KEY"}`, key === undefined && problem);
  }
  const login = readTextIfAny(`${codexHome(env)}/${LOGIN}`);
  if (login === undefined) {
    const fix = "Run `codex login` with credentials stored in a file, or set `use_api_key`.";
    return paidBy("nobody", `Codex is not logged in. ${fix}`);
  }
  const isSubscription = /"tokens"\s*:\s*\{/.test(login);
  return paidBy(isSubscription ? "your ChatGPT plan" : "the API key that `codex login` saved");
}

/** A provider of the user's own, which Codex uses in place of its login. */
function providerOf(
  env: Env,
): { readonly name: string; readonly key?: string | undefined } | undefined {
  const { model_provider: name, model_providers: providers } = userConfig(env);
  return name === undefined || name === "openai"
    ? undefined
    : { name, key: providers?.[name]?.env_key };
}
