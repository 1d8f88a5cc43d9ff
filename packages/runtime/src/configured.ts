import { defineConfig } from "@pawl/config";
import { type ConfiguredPlace, ensureProject, type Place } from "@pawl/guard";

/** The repository under its pinned config, or under the defaults where Pawl is not set up. */
export async function ensureConfigured(place: Place): Promise<ConfiguredPlace> {
  return (await ensureProject(place)) ?? { ...place, config: defineConfig({}) };
}
