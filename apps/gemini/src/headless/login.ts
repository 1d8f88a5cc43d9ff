import { existsSync } from "node:fs";
import { parseEnv } from "node:util";
import { readTextIfAny } from "@pawl/git";
import { type Env, homeOf } from "@pawl/guard";
import { type AgentOptions, type Invocation, withoutVariables } from "@pawl/loop";
import { userFolder } from "../settings.js";
import { LOGIN, SAVED_KEY, userSettings } from "./home.js";

/** The variables that hold a key: for the Gemini API, and for Vertex AI. */
export const KEYS: readonly string[] = ["GEMINI_API_KEY", "GOOGLE_API_KEY"];
const OF_THE_ACCOUNT =
  /^((GEMINI|GOOGLE)_API_KEY|GOOGLE_(CLOUD_(PROJECT(_ID)?|LOCATION)|GENAI_\w+|\w+_BASE_URL))$/;

/** How a call signs in. */
export interface Login {
  /** As `security.auth.selectedType` names it. */
  readonly type: string;
  /** The environment, with a key only if one is to be used. */
  readonly env: Invocation["env"];
  readonly billing: string;
  readonly problem?: string | undefined;
}

/** Chooses who pays: the user's login or cloud project, or with `useApiKey` a key in the environment. */
export function loginOf({ useApiKey }: AgentOptions, given: Env): Login {
  const set = Object.entries({ ...accountVariables(given), ...given });
  const all = Object.fromEntries(
    set.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
  const env = useApiKey ? all : withoutVariables(all, KEYS);
  const selected = selectedType(given) ?? typeFromVariables(env);
  const has = (file: string): boolean => existsSync(`${userFolder(given)}/${file}`);
  const login = (type: string, billing: string, problem?: string | false): Login => ({
    ...{ type, env, billing },
    problem: problem || undefined,
  });

  if (selected === "vertex-ai") {
    if (env.GOOGLE_API_KEY) return login(selected, "the API key in GOOGLE_API_KEY");
    const project = env.GOOGLE_CLOUD_PROJECT;
    const fix =
      "Set GOOGLE_CLOUD_PROJECT and GOOGLE_CLOUD_LOCATION, or turn on `use_api_key` with a key in GOOGLE_API_KEY.";
    return project && env.GOOGLE_CLOUD_LOCATION
      ? login(selected, `the Google Cloud project ${project}, through Vertex AI`)
      : login(selected, "nobody", `Gemini CLI is set to use Vertex AI. ${fix}`);
  }
  if (useApiKey) {
    const problem = "`use_api_key` is on, and there is no key. Set GEMINI_API_KEY.";
    return login("gemini-api-key", "the API key in GEMINI_API_KEY", !env.GEMINI_API_KEY && problem);
  }
  if (selected === "compute-default-credentials" || selected === "cloud-shell")
    return login("compute-default-credentials", "this machine's Google Cloud account");
  if (selected === "gemini-api-key" && has(SAVED_KEY))
    return login(selected, "the API key that Gemini CLI saved");
  const withheld = "GEMINI_API_KEY is withheld unless `use_api_key` is on";
  if (has(LOGIN)) return login("oauth-personal", `your Google login; ${withheld}`);
  const fix =
    "Start `gemini` and sign in with Google, or turn on `use_api_key` with a key in GEMINI_API_KEY.";
  return login("oauth-personal", "nobody", `Gemini CLI is not logged in. ${fix}`);
}

function selectedType(env: Env): string | undefined {
  const { security } = userSettings(env) as { security?: { auth?: { selectedType?: string } } };
  return security?.auth?.selectedType || undefined;
}

function typeFromVariables(env: Env): string | undefined {
  if (env.GOOGLE_GENAI_USE_GCA === "true") return "oauth-personal";
  if (env.GOOGLE_GENAI_USE_VERTEXAI === "true") return "vertex-ai";
  const isCloud = env.CLOUD_SHELL === "true" || env.GEMINI_CLI_USE_COMPUTE_ADC === "true";
  return isCloud ? "compute-default-credentials" : undefined;
}

/** People keep their key and project in the client's `.env`, which a call's own home lacks. */
function accountVariables(env: Env): Env {
  const text =
    readTextIfAny(`${userFolder(env)}/.env`) ?? readTextIfAny(`${homeOf(env)}/.env`) ?? "";
  const variables = Object.entries(parseEnv(text.trimStart()));
  return Object.fromEntries(variables.filter(([name]) => OF_THE_ACCOUNT.test(name)));
}
