import { requirePlace } from "@pawl/guard";
import { checkAddedClients } from "@pawl/runtime";
import { type Check, type CheckGroup, checkRepository } from "@pawl/setup";
import { table } from "@pawl/text";
import type { Area, Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { type JsonOption, report, style } from "../../output.js";

/** `pawl doctor`. It exits with 1 when a check fails. */
export async function doctor(
  { cwd, host }: Cli,
  areas: readonly Area[],
  options: JsonOption & { readonly gate: boolean },
): Promise<void> {
  const more = areas.map(
    (area): CheckGroup => ({
      name: area.title,
      run: (project) => area.doctor?.(project, options) ?? [],
    }),
  );
  const clients = await clientsOf({ host });
  const found = await checkRepository(requirePlace(cwd, host), {
    installers: clients.installers,
    gate: options.gate,
    more: [{ name: "Clients", run: (project) => checkAddedClients(project, clients) }, ...more],
  });
  report(options, found, found.checks.map(describeCheck));
  if (!found.ok) process.exitCode = 1;
}

/** One check, led by its state. */
export function describeCheck({ name, state, detail }: Check): string {
  const colour = { ok: style.green, warn: style.yellow, fail: style.red }[state];
  const [first, ...rest] = `${style.bold(name)}: ${detail}`.split("\n");
  return [...table([[colour(state), first ?? ""]], { widths: [4], gap: 1 }), ...rest].join("\n");
}
