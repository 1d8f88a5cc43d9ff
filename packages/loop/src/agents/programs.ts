import type { Env } from "@pawl/guard";
import { type CommandResult, describeEnding, findProgram } from "@pawl/sandbox";
import type { AgentOutcome, Invocation, Readiness } from "./agent.js";

const MAX_LINE = 16 * 1024 * 1024;

/** The readiness of an agent whose program is not on the PATH. `install` is the command that gets it. */
export function missingProgram(name: string, env: Env, install: string): Readiness | undefined {
  if (findProgram(name, env) !== undefined) return undefined;
  return { billing: "nobody", problems: [`\`${name}\` is not on the PATH. Run \`${install}\`.`] };
}

/** The environment without these variables, such as keys that nobody asked to be billed on. */
export function withoutVariables(
  env: Invocation["env"],
  names: readonly string[],
): Invocation["env"] {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}

/** The outcome of a process that said nothing more exact about how it ended. */
export function outcomeOf({ ok, ending, output }: CommandResult): AgentOutcome {
  if (ok) return { kind: "finished" };
  if (ending.kind === "timed-out" || ending.kind === "cancelled") return { kind: ending.kind };
  const said = output.trim().slice(-500);
  return { kind: "failed", problem: `it ${describeEnding(ending)}${said && `: ${said}`}` };
}

/** An `onOutput` that hands on each line of standard output that is a JSON object. */
export function jsonLines(
  onObject: (value: Record<string, unknown>) => void,
): (text: string, stream: "stdout" | "stderr") => void {
  let rest = "";
  return (text, stream) => {
    if (stream !== "stdout") return;
    const lines = text.split("\n");
    lines[0] = rest + lines[0];
    rest = (lines.pop() ?? "").slice(0, MAX_LINE);
    for (const value of lines.flatMap(parseObject)) onObject(value);
  };
}

function parseObject(line: string): Record<string, unknown>[] {
  try {
    return line.startsWith("{") ? [JSON.parse(line)] : [];
  } catch {
    return [];
  }
}
