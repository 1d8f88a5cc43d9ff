import { PawlError } from "@pawl/core";
import { type ChangeSource, checkChange, type Env } from "@pawl/guard";
import type { Cli } from "../../area.js";
import type { JsonOption } from "../../output.js";
import { reportDecision } from "./decision.js";
import { parsePathList } from "./path-list.js";

/** The options of `pawl check`. */
interface CheckOptions extends JsonOption {
  readonly action?: "commit" | "merge" | "auto-merge";
  readonly paths?: string;
  readonly staged?: boolean;
  readonly base?: string;
  readonly gateFile?: string;
}

/** `pawl check`. */
export async function check({ cwd, host }: Cli, options: CheckOptions): Promise<void> {
  const { env } = host;
  const { action, gateFile } = options;
  const decision = await checkChange(cwd, sourceOf(options, env), {
    autoMerge: action === "auto-merge",
    gateFile,
    host,
  });
  reportDecision(decision, options, env);
}

function sourceOf({ paths, action, base, staged }: CheckOptions, env: Env): ChangeSource {
  if (paths !== undefined) {
    if (action !== undefined) return { kind: "paths", paths: parsePathList(paths) };
    // A script that forgot the action may have meant the strictest one.
    throw new PawlError("With --paths, give --action: commit, merge or auto-merge.");
  }
  if (base !== undefined) return { kind: "base", ref: base };
  if (staged) return { kind: "staged", env };
  throw new PawlError("Say which change to check: --staged, --base REF, or --paths A,B.");
}
