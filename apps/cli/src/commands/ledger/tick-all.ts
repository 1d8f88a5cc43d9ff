import { type RepositoryTick, tickAll } from "@pawl/runtime";
import { escapeInvisible, redact } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report, style } from "../../output.js";

type Flags = JsonOption & { readonly quiet?: boolean };

/** `pawl tick --all`. It exits with 2 if any part of any tick has failed. */
export async function tickEvery({ host, program }: Cli, flags: Flags): Promise<void> {
  const passed = (["json", "quiet"] as const).flatMap((flag) => (flags[flag] ? `--${flag}` : []));
  const ticks = await tickAll({
    host,
    command: [process.execPath, program, "tick", ...passed],
    onEnd: (tick) => print(tick, flags),
  });
  const nothing = ticks.length === 0 && !flags.quiet ? ["Pawl knows no repository yet."] : [];
  report(flags, { repositories: flags.json ? ticks.map(tickJson) : [] }, nothing);
  if (ticks.some(({ kind }) => kind === "failed")) process.exitCode = 2;
}

function print(tick: RepositoryTick, { json, quiet }: Flags): void {
  const root = escapeInvisible(tick.root);
  const skipped = tick.kind === "skipped" && !quiet ? [`Skipped. ${tick.because}`] : [];
  const lines = tick.kind === "skipped" ? skipped : linesOf(tick.stdout);
  if (!json && lines.length > 0)
    report({}, undefined, [style.bold(root), ...lines.map((line) => `  ${line}`)]);
  for (const line of complaintsOf(tick)) process.stderr.write(`pawl: ${root}: ${line}\n`);
}

function complaintsOf(tick: RepositoryTick): string[] {
  if (tick.kind === "skipped") return [];
  const own = linesOf(tick.stderr).map((line) => line.replace(/^pawl: /, ""));
  return [...own, ...linesOf(redact(tick.problem ?? "")).map(escapeInvisible)];
}

function tickJson(tick: RepositoryTick): object {
  const { root, kind: outcome } = tick;
  if (tick.kind === "skipped") return { root, outcome, detail: tick.because, tick: null };
  const detail = outcome === "failed" ? complaintsOf(tick).join("\n") : null;
  const hasReported = tick.problem === undefined && tick.stdout !== "";
  return { root, outcome, detail, tick: hasReported ? JSON.parse(tick.stdout) : null };
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.trimEnd().split("\n");
}
