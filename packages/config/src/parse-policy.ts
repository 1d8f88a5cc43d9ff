import { budgetLimits, type Constraint } from "@pawl/core";
import { stringify } from "smol-toml";
import { parseBudgetFile } from "./budget-file.js";
import type { Config, ConfigInput, Settings } from "./config.js";
import { parseConstraints } from "./constraints-file.js";
import { parseGateFile } from "./gate-file.js";
import type { PolicySources } from "./sources.js";
import { parseToml } from "./toml.js";
import { validate } from "./validate.js";

/**
 * Turns the texts of the policy files into one config, or throws a `PawlError` that names each
 * problem with its file and line. `loopkit.toml` is read only where there is no `pawl.toml`.
 * Where two files set one limit, the lower holds. `gateName` is what errors call `gate.yaml`.
 * The files of a freeze are `pinned`: a limit in them that cannot be read is listed, and no error.
 */
export function parsePolicy(
  sources: PolicySources,
  { gateName = "gate.yaml", pinned = false } = {},
): Config {
  const file = sources["pawl.toml"] === undefined ? "loopkit.toml" : "pawl.toml";
  const { "gate.yaml": gate, "loop-budget.md": budget, "loop-constraints.md": rules } = sources;
  const config = withNothingAdded(parseToml(sources[file] ?? "", file));
  if (gate !== undefined) addGate(config, gate, gateName);
  if (budget !== undefined)
    Object.assign(config.budget, parseBudgetFile(budget, config.budget.level, pinned));
  if (rules !== undefined) addConstraints(config, parseConstraints(rules));
  // A misspelt `budget.loop` is reported now, and not on the day that the budget runs out.
  budgetLimits(config.budget);
  return config;
}

/**
 * Builds a config in code, from the keys of `pawl.toml`.
 *
 * @example defineConfig({ safety: { protected_paths: ["tests/"] } })
 */
export function defineConfig(input: object): Config {
  return withNothingAdded(validate(input, "config"));
}

/** The policy files that a config in code stands for. Its problems are named by key. */
export function policyOf(input: ConfigInput): PolicySources {
  validate(input, "config");
  return { "pawl.toml": stringify(input) };
}

function withNothingAdded(settings: Settings): Config {
  return {
    ...settings,
    safety: { ...settings.safety, extra_denylist: [] },
    budget: { ...settings.budget, loops: [], unenforced: [] },
    constraints: [],
  };
}

function addGate(config: Config, text: string, name: string): void {
  const { denylist, maxFiles, autoMergeAllowlist, unenforced } = parseGateFile(text, name);
  config.safety.gate_file = { unenforced };
  config.safety.extra_denylist = denylist;
  config.auto_merge.allowlist = [...config.auto_merge.allowlist, ...autoMergeAllowlist];
  if (maxFiles !== undefined) limitFiles(config, maxFiles);
}

function addConstraints(config: Config, constraints: Constraint[]): void {
  const { changes, budget } = config;
  config.constraints = constraints;
  for (const rule of constraints.flatMap(({ enforcements }) => enforcements)) {
    if (rule.kind === "files") limitFiles(config, rule.limit);
    if (rule.kind === "attempts") changes.max_attempts = Math.min(changes.max_attempts, rule.limit);
    if (rule.kind === "report-only") {
      budget.report_only_at_percent = Math.min(budget.report_only_at_percent, rule.limit);
    }
    if (rule.kind === "infrastructure" || rule.kind === "dependencies") changes[rule.kind] = true;
    if (rule.kind === "test-safety") changes.test_safety = true;
  }
}

function limitFiles({ safety }: Config, limit: number): void {
  safety.max_files = Math.min(safety.max_files ?? limit, limit);
}
