import { type Env, homeOf } from "@pawl/guard";
import {
  type Access,
  type AgentOptions,
  missingProgram,
  ownHomeAccess,
  priceOf,
  type Readiness,
} from "@pawl/loop";
import { INSTALL, tryReading, userFolder } from "../settings.js";
import { userHome } from "./home.js";

const TOKEN = "COPILOT_GITHUB_TOKEN";
const PROVIDER_KEYS = [
  "COPILOT_PROVIDER_BEARER_TOKEN",
  "COPILOT_PROVIDER_API_KEY_COMMAND",
  "COPILOT_PROVIDER_API_KEY",
  "COPILOT_PROVIDER_HEADERS",
];
/** The variables that pay for the client. `GH_TOKEN` is not one, as it would let the agent push. */
export const KEYS: readonly string[] = [TOKEN, ...PROVIDER_KEYS];

/** What the client needs of this machine: the user's settings, and a login or a key. */
export function accessOf(env: Env): Access {
  const { readOnly, ...access } = ownHomeAccess(userHome(env));
  return {
    ...access,
    secrets: env.COPILOT_PROVIDER_BASE_URL ? PROVIDER_KEYS : [TOKEN],
    // On macOS the login is in the keychain, which is encrypted.
    readOnly: [...readOnly, `${homeOf(env)}/Library/Keychains`],
  };
}

/** Who would pay, and what would keep a run from starting. */
export function readinessOf(options: AgentOptions, env: Env): Readiness {
  const missing = missingProgram("copilot", env, INSTALL);
  if (missing !== undefined) return missing;
  const { billing, problems } = billingOf(options, env);
  const unhooking = options.args?.find((arg) => /^--(trust-folder|config-dir)(=|$)/.test(arg));
  const model = options.model ?? env.COPILOT_MODEL;
  return {
    billing,
    problems: unhooking
      ? [...problems, `With \`${unhooking}\`, Pawl's hooks may not run. Take it out of \`args\`.`]
      : problems,
    ...(model && model !== "auto" && !priceOf(model, options.prices) && { unpriced: model }),
  };
}

function billingOf({ model, useApiKey }: AgentOptions, env: Env): Readiness {
  const paidBy = (billing: string, problem?: string | false): Readiness => ({
    billing,
    problems: problem ? [problem] : [],
  });
  if (env.COPILOT_PROVIDER_BASE_URL) {
    const key = PROVIDER_KEYS.find((name) => env[name]);
    const hasModel = model || env.COPILOT_MODEL || env.COPILOT_PROVIDER_MODEL_ID;
    return paidBy(
      `the provider in COPILOT_PROVIDER_BASE_URL${key ? `, with the key in ${key}` : ""}`,
      !hasModel && "With a provider of your own, Copilot CLI needs a model. Set `agent.model`.",
    );
  }
  const token = [TOKEN, "GH_TOKEN", "GITHUB_TOKEN"].find((name) => env[name]);
  if (token !== undefined) return paidBy(`the Copilot plan of the account in ${token}`);
  if (useApiKey) return paidBy("nobody", `\`use_api_key\` is on, and ${TOKEN} is not set.`);
  const config = tryReading(`${userFolder(env)}/config.json`);
  return (config.lastLoggedInUser ?? config.last_logged_in_user)
    ? paidBy("the Copilot plan of the account that `copilot login` saved")
    : paidBy("nobody", `Copilot CLI is not logged in. Run \`copilot login\`, or set ${TOKEN}.`);
}
