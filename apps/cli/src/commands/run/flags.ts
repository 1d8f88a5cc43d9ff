import { resolve } from "node:path";
import type { Config } from "@pawl/config";
import type { JsonOption } from "../../output.js";
import { adapterNamed } from "./agents.js";
import type { WhereFlags } from "./find-config.js";

/** The flags of `pawl run`. */
export interface RunFlags extends WhereFlags, JsonOption {
  readonly branch?: string;
  readonly adapter?: string;
  readonly maxIter?: number;
  readonly dryRun?: boolean;
  readonly force?: boolean;
  readonly checkGate?: number;
  readonly apiKey?: boolean;
  readonly sandbox?: boolean;
  readonly proof?: boolean;
  readonly review?: string | false;
  readonly skills?: string;
  readonly skillsDistiller?: string;
  readonly validate?: string;
  readonly openPr?: boolean;
  readonly fromIssue?: number;
  readonly fromEvent?: string;
  readonly provider?: Config["remote"]["provider"];
  readonly verbose?: boolean;
}

/** A config with the flags laid over it. */
export function withFlags(config: Config, flags: RunFlags, cwd: string): Config {
  const { agent, gate, stops, safety, workspace, review, skills, remote } = config;
  const adapter = (flags.adapter ?? agent.adapter) as typeof agent.adapter;
  adapterNamed(adapter);
  return {
    ...config,
    branch: flags.branch ?? config.branch,
    agent: { ...agent, adapter, use_api_key: flags.apiKey ?? agent.use_api_key },
    gate: { ...gate, require_proof: gate.require_proof && flags.proof !== false },
    stops: { ...stops, max_iter: flags.maxIter ?? stops.max_iter },
    safety: { ...safety, gate_stability_runs: flags.checkGate ?? safety.gate_stability_runs },
    workspace: { ...workspace, confine: flags.sandbox ?? workspace.confine },
    review:
      flags.review === undefined
        ? review
        : { ...review, enabled: flags.review !== false, command: flags.review || undefined },
    remote: {
      ...remote,
      ...(flags.openPr && { enabled: true, open_pr: true }),
      provider: flags.provider ?? remote.provider,
    },
    skills: {
      ...skills,
      dir: flags.skills === undefined ? skills.dir : resolve(cwd, flags.skills),
      distiller: flags.skillsDistiller ?? skills.distiller,
    },
  };
}
