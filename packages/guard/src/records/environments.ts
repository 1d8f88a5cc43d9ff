import { environmentDigest, toolVariables, withToolVariables } from "@pawl/oracle";
import type { StoredFormat } from "@pawl/state";
import type { Env } from "../host.js";
import type { Project } from "../project/project.js";
import { callingSession } from "./caller.js";

// Whoever chooses the PATH chooses the test runner. So Pawl notes the environments that no agent
// chose: those of the clients' hooks, of a freeze, and of a person's terminal.

interface Trusted {
  /** The client's session, if it was seen in a hook. */
  readonly session?: string | undefined;
  readonly tools: Env;
  readonly digest: string;
}

const FORMAT: StoredFormat<{ readonly trusted: readonly Trusted[] }> = {
  version: 1,
  isValid: ({ trusted }) => Array.isArray(trusted),
  fix: "A person can delete it.",
};
const MAX_KEPT = 50;

/** Notes this process's environment as one that no agent chose. */
export function trustEnvironment(project: Project, session?: string): void {
  const digest = environmentDigest({ env: project.host.env, settings: project.config });
  const noted = { session, digest, tools: toolVariables(project.host.env) };
  project.state.locked(() => {
    const others = readTrusted(project).filter(
      (each) => each.session !== session || each.digest !== digest,
    );
    project.state.write(pathOf(project), FORMAT, { trusted: [...others, noted].slice(-MAX_KEPT) });
  });
}

/** What this process's gates take their variables from. An agent's get the tools of its client. */
export function gateEnvironment(project: Project): Env {
  const { env } = project.host;
  const session = callingSession(project);
  if (session === undefined) return env;
  const trusted = readTrusted(project);
  const client = trusted.findLast((each) => each.session === session) ?? trusted.at(-1);
  return client === undefined ? env : withToolVariables(env, client.tools);
}

/** Whether a receipt's `environment` is one that no agent chose. */
export function isTrusted(project: Project, environment: string): boolean {
  return readTrusted(project).some(({ digest }) => digest === environment);
}

function readTrusted(project: Project): readonly Trusted[] {
  return project.state.read(pathOf(project), FORMAT)?.trusted ?? [];
}

function pathOf({ dir }: Project): string {
  return `${dir}/gates/environments.json`;
}
