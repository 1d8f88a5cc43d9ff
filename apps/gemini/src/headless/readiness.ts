import { messageOf } from "@pawl/core";
import type { Env } from "@pawl/guard";
import { type AgentOptions, missingProgram, priceOf, type Readiness } from "@pawl/loop";
import { userSettings } from "./home.js";
import { loginOf } from "./login.js";

// The client picks a model for each of these as it runs.
const ALIAS = /^(auto(-.+)?|pro|flash(-lite)?)$/;
const TAKEN =
  /^(-[oisw]|--(output-format|prompt-interactive|sandbox|worktree|(no-)?skip-trust))(=|$)/;

/** Who would pay, and what would keep a run from starting. */
export function readinessOf(options: AgentOptions, env: Env): Readiness {
  const missing = missingProgram("gemini", env, "npm install --global @google/gemini-cli");
  if (missing !== undefined) return missing;
  const { model = "auto", args = [], prices } = options;
  try {
    const { billing, problem } = loginOf(options, env);
    const { security } = userSettings(env) as { security?: { disableYoloMode?: boolean } };
    const taken = args.find((arg) => TAKEN.test(arg));
    const problems = [
      problem,
      taken && `\`${taken}\` would change how Pawl runs Gemini CLI. Take it out of \`args\`.`,
      security?.disableYoloMode &&
        "Gemini CLI's settings have `security.disableYoloMode`, so it would run no command unattended. Remove that.",
    ].filter((each) => typeof each === "string");
    const isPriced = ALIAS.test(model) || priceOf(model, prices) !== undefined;
    return { billing, problems, unpriced: isPriced ? undefined : model };
  } catch (error) {
    return { billing: "nobody", problems: [messageOf(error)] };
  }
}
