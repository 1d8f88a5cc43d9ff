import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type PolicySources, parsePolicy, readPolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { configName, inheritPolicies, type Place } from "@pawl/guard";
import { readFreeze } from "@pawl/oracle";
import { parse, stringify } from "smol-toml";

type Table = Record<string, unknown>;

/**
 * The policy that is in force, less all that reaches outside a copy: channels, the shared ledger,
 * remotes, tracing, and paths elsewhere on the machine. The pinned code of the user's own policies
 * is written to `folder`, and named in place of their source.
 */
export async function policyForCopy(
  place: Place,
  folder: string,
  { gates }: { readonly gates: boolean },
): Promise<PolicySources> {
  const sources = readFreeze(place)?.sources ?? readPolicySources(place.root);
  const name = configName(sources);
  if (name === undefined)
    throw new PawlError(`Pawl is not set up in ${place.root}. Run \`pawl init\`.`);
  // This names the line of a mistake in the user's own file.
  const policies = await inheritPolicies(place, parsePolicy(sources));

  const config: Table = parse((sources[name] ?? "").replace(/^\uFEFF/, ""));
  for (const table of ["notify", "ledger", "remote", "trace", ...(gates ? [] : ["gate"])])
    delete config[table];
  delete (config.workspace as Table | undefined)?.writable;
  const safety = (config.safety ?? {}) as Table;
  for (const [key, value] of Object.entries(safety)) {
    if (Array.isArray(value)) safety[key] = value.filter((each) => !/^!?[/~]/.test(each));
  }
  if (policies.length > 0) {
    safety.policies = policies.map(({ specifier, code }, index) => {
      const file = `${folder}/${index}-${basename(specifier)}.cjs`;
      writeFileSync(file, code);
      return file;
    });
  }
  return { ...sources, [name]: stringify(config) };
}
