import { createInterface } from "node:readline";
import { toToolCall } from "@pawl/claude-code";
import { type Exposure, messageOf, PawlError, type Target } from "@pawl/core";
import {
  type Assessment,
  findUnfrozenPolicies,
  formatDenial,
  openDryRun,
  Payload,
  readProject,
  requirePlace,
} from "@pawl/guard";
import { policySpecifier } from "@pawl/setup";
import { quote, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report, style } from "../../output.js";

interface ExplainOptions extends JsonOption {
  readonly batch?: boolean;
  readonly policy?: readonly string[];
  readonly attended?: boolean;
}

type Judge = (tool: string, input: unknown) => Promise<Assessment>;

/** `pawl explain`. Nothing is run and nothing is recorded. */
export async function explain(
  cli: Cli,
  command: string | undefined,
  options: ExplainOptions,
): Promise<void> {
  if ((command === undefined) === (options.batch === undefined)) {
    throw new PawlError(
      "Give either one command in quotes, as in `pawl explain 'rm -r tests'`, or --batch.",
    );
  }
  const onPolicyOutput = (text: string): void => void process.stderr.write(text);
  const place = requirePlace(cli.cwd, { ...cli.host, onPolicyOutput });
  const tried = options.policy?.map((each) => policySpecifier(place, cli.cwd, each));
  const dryRun = await openDryRun(place, options.attended ?? false, tried);
  const judge: Judge = (tool, input) => dryRun(toToolCall(tool, input, cli.cwd));
  if (command === undefined) return explainBatch(judge);

  const assessment = await judge("Bash", { command });
  const project = tried === undefined ? await readProject(place) : undefined;
  const notes = (project ? await findUnfrozenPolicies(project) : []).map((name) =>
    style.yellow(
      `${quote(name)} is not frozen as it is now. To try it, add \`--policy\` and its name.`,
    ),
  );
  report(options, toRow(assessment), [...describe(assessment, command), ...notes]);
  if (assessment.verdict.kind !== "pass") process.exitCode = 2;
}

async function explainBatch(judge: Judge): Promise<void> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number += 1;
    if (line.trim() === "") continue;
    let row: object;
    try {
      const request = new Payload(JSON.parse(line.trim()));
      row = toRow(await judge(request.text("tool"), request.values.input));
    } catch (error) {
      const because = `line ${number}: ${messageOf(error)}`;
      row = { verdict: "deny", rule: "guard-error", because, effect: { kind: "opaque" } };
    }
    process.stdout.write(`${JSON.stringify(row)}\n`);
  }
}

function toRow({ effect, verdict }: Assessment): object {
  const writes = effect.writes.map(({ text: _, replacements: __, ...target }) => target);
  const reason =
    verdict.kind === "pass"
      ? { rule: null }
      : { rule: verdict.rule, because: verdict.because, next: verdict.next };
  return { verdict: verdict.kind, ...reason, effect: { ...effect, writes } };
}

function describe({ effect, verdict }: Assessment, command: string): string[] {
  const rows = (label: string, items: readonly string[]): string[] =>
    items.length === 0 ? [] : table([[label, items.join("\n")]], { widths: [7] });
  const paths = (targets: readonly Target[]): string[] =>
    targets.map(({ path, tree }) => `${quote(path)}${tree ? " and all below it" : ""}`);
  const secrets = (to: Exposure["to"]): string[] =>
    (effect.exposures ?? []).filter((each) => each.to === to).map(({ name }) => quote(name));
  const colour = { pass: style.green, escalate: style.yellow, deny: style.red }[verdict.kind];
  const afterwards =
    effect.kind === "opaque" && verdict.kind === "pass" ? ", and Repair checks afterwards" : "";
  return [
    ...rows("Verdict", [colour(verdict.kind) + afterwards]),
    ...rows("Effect", [effect.kind]),
    ...rows("Writes", paths(effect.writes)),
    ...rows("Deletes", paths(effect.deletes)),
    ...rows("Reads", paths(effect.reads)),
    ...rows(
      "Does",
      effect.operations.map(({ type }) => type),
    ),
    ...rows("Prints", secrets("output")),
    ...rows("Sends", secrets("network")),
    ...rows("Stages", secrets("git")),
    ...rows("Unknown", effect.unknowns.map(quote)),
    ...(verdict.kind === "pass" ? [] : ["", formatDenial(verdict, command)]),
  ];
}
