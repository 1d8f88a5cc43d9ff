import { resolve } from "node:path";
import type { Config } from "@pawl/config";

/** Settings that are laid over the config for one run. Most are flags of `pawl run`. */
export interface RunOverrides {
  readonly goal?: string | undefined;
  readonly branch?: string | undefined;
  readonly adapter?: string | undefined;
  readonly maxIter?: number | undefined;
  /** How often the iteration gate runs first, to find out whether it is flaky. */
  readonly checkGate?: number | undefined;
  readonly apiKey?: boolean | undefined;
  /** True insists on the OS sandbox, and false uses none. */
  readonly sandbox?: boolean | undefined;
  /** With false, any change that breaks nothing is done. */
  readonly proof?: boolean | undefined;
  /** A command to review with, or false for no review. */
  readonly review?: string | false | undefined;
  readonly skills?: string | undefined;
  readonly skillsDistiller?: string | undefined;
  readonly openPr?: boolean | undefined;
  readonly provider?: Config["remote"]["provider"] | undefined;
}

/** A config with the overrides laid over it. */
export function withOverrides(config: Config, given: RunOverrides, cwd: string): Config {
  const { agent, gate, stops, safety, workspace, review, skills, remote } = config;
  const adapter = given.adapter ?? agent.adapter;
  return {
    ...config,
    goal: given.goal ?? config.goal,
    branch: given.branch ?? config.branch,
    agent: { ...agent, adapter, use_api_key: given.apiKey ?? agent.use_api_key },
    gate: { ...gate, require_proof: gate.require_proof && given.proof !== false },
    stops: { ...stops, max_iter: given.maxIter ?? stops.max_iter },
    safety: { ...safety, gate_stability_runs: given.checkGate ?? safety.gate_stability_runs },
    workspace: { ...workspace, confine: given.sandbox ?? workspace.confine },
    review:
      given.review === undefined
        ? review
        : { ...review, enabled: given.review !== false, command: given.review || undefined },
    remote: {
      ...remote,
      ...(given.openPr && { enabled: true, open_pr: true }),
      provider: given.provider ?? remote.provider,
    },
    skills: {
      ...skills,
      dir: given.skills === undefined ? skills.dir : resolve(cwd, given.skills),
      distiller: given.skillsDistiller ?? skills.distiller,
    },
  };
}
