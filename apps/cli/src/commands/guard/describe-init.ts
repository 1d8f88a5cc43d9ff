import type { Config } from "@pawl/config";
import { describeEnding, hasRun } from "@pawl/sandbox";
import { describeOffer, type GateTrial, type InitResult, type Offer } from "@pawl/setup";
import { counted, listSome, quote, table } from "@pawl/text";
import { style } from "../../output.js";

const NO_GATE = 'none, so nothing checks "done"; set `iteration` under [gate]';

/** What `pawl init` did and found, for a terminal. */
export function describeInit(result: InitResult): string[] {
  const { project, gate, denylisted, check } = result;
  const { safety } = project.config;
  const patterns = [...safety.test_paths, ...safety.append_only_paths, ...safety.protected_paths];
  const servers = result.mcpServers.map(
    ({ name, service }) =>
      `${quote(name)} (${service === "other" ? "no scope" : `${service} scope`})`,
  );
  return [
    ...row("Config", describeConfig(result)),
    ...row(
      "Frozen",
      `${counted(result.frozenFiles, "file")}${patterns.length > 0 ? ` under ${some(patterns)}` : ""}`,
    ),
    ...row(
      "Denylist",
      denylisted.length > 0
        ? `a change needs your approval in ${some(denylisted)}`
        : "matches no file yet",
    ),
    ...row(
      "Branches",
      result.forbiddenBranches.length > 0
        ? `no commit or push on ${some(result.forbiddenBranches)}`
        : "none is forbidden",
    ),
    ...row(
      "Gate",
      gate ? [describeGate(gate), ...(gate.roomDifferences ?? [])].join("\n") : NO_GATE,
    ),
    ...row("Setup", gate && describeSetup(gate)),
    ...row(
      "MCP",
      servers.length > 0 ? `${servers.join(", ")}; widen a scope under [connectors]` : undefined,
    ),
    ...row("Policies", safety.policies.length > 0 ? `pinned ${some(safety.policies)}` : undefined),
    ...row("Hooks", result.settings),
    ...result.gitHooks,
    ...row("Loop", describeLoop(project.config, result.loopFiles)),
    ...result.notes,
    ...result.problems.map(style.yellow),
    ...result.offers.map(describeOpenOffer),
    ...(check?.state === "warn" ? [style.yellow(check.detail)] : []),
    ...result.gaps.map(({ detail }) => style.yellow(detail)),
  ];
}

/** One line on the gate and its run. */
export function describeGate({ command, run }: GateTrial): string {
  if (run === undefined) return `${quote(command)} was not run, since its setup failed`;
  const { ending, tests, failing, unloaded, failingTests, formats, said } = run;
  const took = `${quote(command)} (${(run.durationMs / 1000).toFixed(1)} s)`;
  if (ending.kind === "timed-out")
    return `${quote(command)} ${describeEnding(ending)}; raise \`timeout_seconds\` under [gate]`;
  if (failing + unloaded > 0) {
    const files = unloaded > 0 ? `, and ${counted(unloaded, "file")} cannot load` : "";
    const unnamed = unloaded > 0 ? "`pawl verify` shows its output" : "all are excused";
    const names = listSome(failingTests.map(quote)).join(", ") || unnamed;
    return `${took} has ${counted(tests, "test")}, ${failing} already failing${files}: ${names}`;
  }
  if (ending.kind !== "exited" || ending.code !== 0) {
    const how = hasRun(ending) ? `already fails: it ${describeEnding(ending)}` : "cannot run here";
    return `${quote(command)} ${how}${said ? ` (${said})` : ""}; \`pawl verify\` shows its output`;
  }
  if (formats.length === 0) return `${took} passes; it names no tests, so its exit code decides`;
  return tests === 0 ? `${took} has no test yet` : `${took} passes, with ${counted(tests, "test")}`;
}

/** One line on where the gate's dependencies come from, if there is a `setup` to speak of. */
function describeSetup({ setup, droppedSetup, run }: GateTrial): string | undefined {
  if (droppedSetup !== undefined)
    return `left out: ${quote(droppedSetup)} does not work here, so the checkout's own dependencies are used`;
  if (setup === undefined) return undefined;
  return `${quote(setup)}${run === undefined ? " failed here; `pawl verify` shows why" : ""}`;
}

function describeConfig({ config = "", configAction, loopFiles }: InitResult): string {
  if (configAction === "wrote") return `wrote ${config}; commit it`;
  if (configAction === "restored") return `put back ${config} as it was frozen`;
  return `${loopFiles.includes(config) ? "added to" : configAction} ${config}`;
}

function describeLoop({ goal }: Config, written: readonly string[]): string {
  if (written.length > 0)
    return `wrote ${written.join(", ")}; describe the task, commit, then \`pawl run\``;
  return goal === undefined
    ? "`pawl init --loop` adds what `pawl run` needs"
    : "`pawl run` starts it";
}

function describeOpenOffer(offer: Offer): string {
  const { why, edit } = describeOffer(offer);
  return style.yellow(
    `${why}. To change that, ${edit} and run \`pawl freeze\`, or run \`pawl init\` at a terminal.`,
  );
}

function some(items: readonly string[]): string {
  return listSome(items.map(quote)).join(", ");
}

function row(label: string, text: string | undefined): string[] {
  return text === undefined ? [] : table([[style.bold(label), text]], { widths: [9] });
}
