import { resolve } from "node:path";
import { type Config, parsePolicy, readPolicyFile, readPolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { requirePlace, stateHome } from "@pawl/guard";
import {
  candidateOfCommit,
  candidateOfFolder,
  type GateCheck,
  type GateValidation,
  synthGate,
} from "@pawl/oracle";
import { cleanText } from "@pawl/sandbox";
import { saveFile } from "@pawl/state";
import { table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { requireHuman } from "../../human.js";
import { type JsonOption, quotedLines, report, style } from "../../output.js";

interface SynthOptions extends JsonOption {
  readonly fix?: string | undefined;
  readonly probe?: string | undefined;
  readonly mode: "copy" | "clone";
  readonly config?: string | undefined;
  readonly out?: string | undefined;
}

const TITLES: Readonly<Record<GateCheck["name"], string>> = {
  probe: "the probe passes",
  "fails-before": "the gate fails now",
  fix: "the fix applies",
  "passes-after": "the gate passes after the fix",
};

/** `pawl synth-gate`. It exits with 3 when the gate is not blessed. */
export async function tryGate(
  cli: Cli,
  given: string | undefined,
  options: SynthOptions,
): Promise<void> {
  // It runs any command beside the held-out tests, and shows the output.
  requireHuman(cli, "synth-gate");
  const { env } = cli.host;
  const { root, dir } = requirePlace(cli.cwd, cli.host);
  const place = { root, dir, env, hidden: [stateHome(env)] };
  const config = readConfig(root, options.config && resolve(cli.cwd, options.config));
  const command = given ?? config.gate.acceptance;
  if (!command?.trim()) {
    throw new PawlError(
      "There is no gate to try. Name its command, or set `acceptance` under [gate].",
    );
  }
  const candidate =
    options.mode === "clone" ? candidateOfCommit(place, "HEAD") : candidateOfFolder(place);
  const found = await synthGate(place, config, candidate, {
    command,
    fix: options.fix,
    probe: options.probe,
  });
  const checks = found.checks.map((check) => ({
    ...check,
    detail: cleanText(check.detail, env),
    output: cleanText(check.output, env),
  }));
  const validation = { ...found, checks };
  report(options, validation, describe(validation, options.fix !== undefined));
  if (options.out !== undefined) save(resolve(cli.cwd, options.out), validation);
  if (!validation.blessed) process.exitCode = 3;
}

function readConfig(root: string, file: string | undefined): Config {
  if (!file) return parsePolicy(readPolicySources(root));
  const text = readPolicyFile(file);
  if (text === undefined) throw new PawlError(`There is no file ${file}.`);
  return parsePolicy({ "pawl.toml": text });
}

function describe({ blessed, checks }: GateValidation, hadFix: boolean): string[] {
  const lines = table(
    checks.map(({ name, ok, detail }) => [
      ok ? style.green("yes") : style.red("NO"),
      `${TITLES[name]}: ${detail}`,
    ]),
    { widths: [3] },
  );
  const output = checks.at(-1)?.output.trim() ?? "";
  const tail = output === "" ? [] : [...quotedLines(output.split("\n").slice(-40)), ""];
  if (!blessed) return [...tail, ...lines, style.red("Not blessed.")];
  if (hadFix) return [...lines, style.green("Blessed.")];
  return [
    ...tail,
    ...lines,
    `${style.green("Blessed")} as failing now. Give --fix to prove that it can pass.`,
  ];
}

function save(file: string, validation: GateValidation): void {
  saveFile(file, `${JSON.stringify(validation, undefined, 2)}\n`);
}
