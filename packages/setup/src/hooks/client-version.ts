import type { Installer, Place } from "@pawl/guard";
import { describeEnding, findProgram, runCommand } from "@pawl/sandbox";
import { plain, quote } from "@pawl/text";

// As in `2.1.100 (Claude Code)`, `codex-cli 0.145.0`, `Some Name CLI 1.0.102.` and `0.27.0-preview.1`.
// A build from source says 0.0.0.
const VERSION_LINE =
  /^(?:[\w-]+ |[A-Z][\w ]* CLI )?v?(?!0\.0\.0)(\d+\.\d+\.\d+)(?:[-+]\S+)?(?: \(.*\))?\.?\r?$/m;
const TIMEOUT_MS = 15_000;

/** The version of the client on the PATH, or why it is not known. */
export type ClientVersion =
  | { readonly version: string; readonly unchecked?: undefined }
  | { readonly version?: undefined; readonly unchecked: string };

/** Asks a client for its version. */
export async function readClientVersion(
  { root, host }: Place,
  { versions }: Installer,
): Promise<ClientVersion> {
  if (versions === undefined) return { unchecked: "its adapter lists no versions" };
  const program = findProgram(versions.program, host.env);
  if (program === undefined) return { unchecked: `${quote(versions.program)} is not on the PATH` };

  const { ok, ending, output } = await runCommand({
    command: [program, "--version"],
    cwd: root,
    env: host.env as Record<string, string>,
    timeoutMs: TIMEOUT_MS,
  });
  const asked = quote(`${versions.program} --version`);
  if (!ok) return { unchecked: `${asked} ${describeEnding(ending)}` };
  const version = VERSION_LINE.exec(output)?.[1];
  const said = plain(output.trim(), { maxLength: 80 });
  return version
    ? { version }
    : { unchecked: `${asked} printed ${said ? quote(said) : "nothing"}` };
}
