import { readTextIfAny } from "@pawl/git";
import type { Env } from "@pawl/guard";
import { parse } from "jsonc-parser";
import { configFiles } from "./settings.js";

/** The parts of a config file that matter here. */
export interface Config {
  readonly model?: unknown;
  readonly plugin?: readonly unknown[];
  readonly mcp?: Readonly<Record<string, { readonly enabled?: boolean } | null>>;
  readonly provider?: Readonly<Record<string, { readonly options?: ProviderOptions } | null>>;
}

/** How a provider is reached. */
export interface ProviderOptions {
  readonly apiKey?: string;
  readonly baseURL?: string;
}

/**
 * Each config that applies, the most binding last. Without a `root`, only the user's own. One that
 * is not valid gives what can be read of it: the client then refuses to start, and names the file.
 */
export function readConfigs(root: string | undefined, env: Env): Config[] {
  const saved = configFiles(root, env).map((file) => parseConfig(readTextIfAny(file)));
  return [...saved, inlineConfig(env)];
}

/** The config that is given in a variable. */
export function inlineConfig(env: Env): Config {
  return parseConfig(env.OPENCODE_CONFIG_CONTENT);
}

function parseConfig(text = ""): Config {
  return parse(text.trim()) ?? {};
}
