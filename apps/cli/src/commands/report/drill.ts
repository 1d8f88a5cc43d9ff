import { requirePlace } from "@pawl/guard";
import { renderDrill, runDrill } from "@pawl/report";
import type { Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { type JsonOption, report, showStep, style } from "../../output.js";

/** `pawl drill`. It exits with 2 if a fault gets through or ordinary work is refused. */
export async function drill(
  { cwd, host, program }: Cli,
  options: JsonOption & { readonly gates: boolean },
): Promise<void> {
  const { gates } = options;
  const { installers } = await clientsOf({ host });
  const found = await runDrill(requirePlace(cwd, host), {
    program,
    installers,
    gates,
    onStep: (name) => showStep(`Drill: ${name}…`),
  }).finally(() => showStep(""));
  report(options, found, renderDrill(found, { colors: style }));
  if (!found.passed) process.exitCode = 2;
}
