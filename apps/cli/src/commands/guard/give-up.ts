import { PawlError } from "@pawl/core";
import { giveUp, requirePlace } from "@pawl/guard";
import { redact } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl give-up`. It needs neither config nor freeze, so it works when they are broken. */
export function giveUpWork(cli: Cli, options: JsonOption & { readonly reason: string }): void {
  const reason = options.reason.trim();
  if (reason === "") throw new PawlError("--reason is empty. Say what stands in the way.");
  giveUp(requirePlace(cli.cwd, cli.host), reason);
  report(options, { outcome: "unfinished", reason: redact(reason) }, [
    "The work is recorded as unfinished, and the user will be told why. You may stop now.",
  ]);
}
