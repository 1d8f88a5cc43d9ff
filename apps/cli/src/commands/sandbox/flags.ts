import { resolve } from "node:path";
import { expandHome } from "@pawl/core";
import { homeOf, type Place, requirePlace } from "@pawl/guard";
import type { SandboxOptions } from "@pawl/runtime";
import type { Cli } from "../../area.js";
import type { JsonOption } from "../../output.js";

/** The flags that `pawl sandbox run` and `pawl swarm run` share. */
export interface SandboxFlags extends JsonOption {
  readonly shell?: boolean;
  readonly base?: string;
  readonly lockPaths?: string;
  readonly lockOwner?: string;
  readonly lockTtl?: string;
  readonly lockWait?: string;
  readonly readable?: readonly string[];
  readonly writable?: readonly string[];
  readonly confine: boolean;
}

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work` with the options that the flags stand for, tied to this process's streams and signals. */
export async function withSandboxOptions<T>(
  { cwd, host }: Cli,
  words: readonly string[],
  flags: SandboxFlags,
  work: (place: Place, options: SandboxOptions) => Promise<T>,
): Promise<T> {
  const place = requirePlace(cwd, host);
  const locate = (path: string): string => resolve(cwd, expandHome(path, homeOf(host.env)));
  const controller = new AbortController();
  for (const name of INTERRUPTS) process.on(name, () => controller.abort());
  try {
    return await work(place, {
      command: flags.shell ? words.join(" ") : words,
      base: flags.base,
      readable: flags.readable?.map(locate),
      writable: flags.writable?.map(locate),
      confine: flags.confine,
      lock: lockOf(flags),
      input: process.stdin.isTTY ? "" : process.stdin,
      signal: controller.signal,
      onOutput: (text, stream) => process[flags.json ? "stderr" : stream].write(text),
      onNotice: (text) => process.stderr.write(`pawl: ${text}\n`),
    });
  } finally {
    process.stdin.destroy();
  }
}

function lockOf({
  lockPaths: list,
  lockOwner: owner,
  lockTtl: ttl,
  lockWait: wait,
}: SandboxFlags): SandboxOptions["lock"] {
  if ([list, owner, ttl, wait].every((value) => value === undefined)) return undefined;
  // A comma inside braces belongs to its glob.
  const paths = (list ?? "").split(/,(?![^{]*\})/).flatMap((path) => path.trim() || []);
  return { paths, owner, ttl, wait };
}
