import type { Config, PolicySources } from "@pawl/config";
import type { Freeze } from "@pawl/oracle";
import type { StoredFormat } from "@pawl/state";
import type { Place } from "./place.js";

interface CachedConfig {
  readonly key: string;
  readonly config: Config;
}

const FORMAT: StoredFormat<CachedConfig> = {
  version: 1,
  isValid: ({ key, config }) => typeof key === "string" && config?.safety !== undefined,
  fix: "A person must run `pawl freeze`.",
};

/** The config that a freeze pins. It is parsed once for each freeze and build of Pawl. */
export async function pinnedConfig(place: Place, freeze: Freeze): Promise<Config> {
  const cached = place.host.build && place.state.read(`${place.dir}/config.json`, FORMAT);
  if (cached && cached.key === cacheKey(place, freeze)) return cached.config;
  const config = await parseSources(freeze.sources, true);
  if (place.host.build !== undefined) cacheConfig(place, freeze, config);
  return config;
}

/** Saves the next call from parsing this freeze's config. */
export function cacheConfig(place: Place, freeze: Freeze, config: Config): void {
  place.state.write(`${place.dir}/config.json`, FORMAT, { key: cacheKey(place, freeze), config });
}

/** Parses policy files, loading the parsers only now. */
export async function parseSources(sources: PolicySources, pinned = false): Promise<Config> {
  const { parsePolicy } = await import("./parse.js");
  return parsePolicy(sources, { pinned });
}

function cacheKey({ host }: Place, { digest }: Freeze): string {
  return `${host.build} ${digest}`;
}
