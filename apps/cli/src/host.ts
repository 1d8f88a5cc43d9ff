import { dirname } from "node:path";
import type { Adapter, ExtendedHost, PolicyBundler } from "@pawl/guard";

/** Which copy of Pawl is running. */
export interface Installation {
  /** The real path of the program that `pawl` runs. */
  readonly program: string;
  readonly build: string;
}

/** Loads the bundler only when there is a policy to build. */
export const bundlePolicy: PolicyBundler = async (...terms) =>
  (await import("./bundle-policy.js")).bundlePolicy(...terms);

/** Plugs the clients and the extensions into the guard. */
export function hostOf(
  { program, build }: Installation,
  adapters: readonly Adapter[],
): ExtendedHost {
  return {
    env: process.env,
    build,
    installDirs: [dirname(program)],
    clients: adapters.map(({ settings }) => settings),
    usage: Object.fromEntries(adapters.map(({ name, usage }) => [name, usage])),
    bundlePolicy,
    extensions: async () => (await import("./extensions.js")).extensions,
  };
}
