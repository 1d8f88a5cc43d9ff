import type { ConfiguredPlace } from "@pawl/guard";
import { nameRepository } from "@pawl/remote";

/** The mark that a repository's items and nights carry in a ledger that may serve several. */
export function repositoryOf({ root, host, config }: ConfiguredPlace): string {
  return nameRepository({ root, env: host.env, config });
}
