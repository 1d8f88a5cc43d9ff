import { messageOf, PawlError } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import type { Env } from "@pawl/guard";
import { parse } from "smol-toml";
import { codexHome } from "./settings.js";

/** The parts of a Codex `config.toml` that matter here. Values are as the user wrote them. */
export interface CodexConfig {
  readonly file: string;
  readonly model?: string;
  readonly model_provider?: string;
  readonly model_providers?: Table<{ readonly env_key?: string }>;
  readonly features?: Table<unknown>;
  readonly projects?: Table<{ readonly trust_level?: unknown }>;
  readonly hooks?: { readonly state?: Table<{ enabled?: unknown; trusted_hash?: unknown }> };
  readonly mcp_servers?: Table<unknown>;
}

type Table<T> = Readonly<Record<string, T | undefined>>;

/** The user's own config, which alone can hold trust. */
export function userConfig(env: Env): CodexConfig {
  return readConfig(`${codexHome(env)}/config.toml`);
}

/** The configs that apply in a project, from the least binding to the most. */
export function configsOf(root: string, env: Env): CodexConfig[] {
  return [userConfig(env), readConfig(`${root}/.codex/config.toml`)];
}

/** The config that switches a feature off, unless a more binding one switches it on again. */
export function switchesOff(
  configs: readonly CodexConfig[],
  feature: string,
): CodexConfig | undefined {
  const deciding = configs.findLast(({ features }) => features?.[feature] !== undefined);
  return deciding?.features?.[feature] === false ? deciding : undefined;
}

function readConfig(file: string): CodexConfig {
  try {
    return { ...parse((readTextIfAny(file) ?? "").replace(/^\uFEFF/, "")), file };
  } catch (error) {
    const [problem] = messageOf(error).split("\n");
    const line = (error as { line?: number }).line;
    throw new PawlError(
      `Codex cannot read ${file}${line ? `, line ${line}` : ""}: ${problem}. Mend it.`,
    );
  }
}
