import { DEFAULT_TOKENS_PER_DAY } from "@pawl/core";
import { tomlList } from "./edit-config.js";
import type { Suite } from "./suites/suite.js";

/** The answers that shape a first config. */
export interface StarterChoices {
  readonly testPatterns: readonly string[];
  readonly heldOutPatterns?: readonly string[];
  readonly suite: Suite | undefined;
  readonly commitsToMain: boolean;
  /** Whether there is a `loop-budget.md`, whose caps a lower one in the config would override. */
  readonly hasBudgetFile?: boolean;
}

/** The text of a short, commented `pawl.toml`. */
export function starterConfig({
  testPatterns,
  heldOutPatterns = [],
  suite,
  commitsToMain,
  hasBudgetFile = false,
}: StarterChoices): string {
  return `# What Pawl guards here. An edit takes effect when you run \`pawl freeze\`.

[safety]
# The tests. The agent may edit them, and their frozen versions still judge its work.
# While no gate is set, it may only add to them.
test_paths = ${tomlList(testPatterns)}

# Here it may neither add nor change anything. "!" makes an exception.
# protected_paths = ["fixtures/", "!fixtures/tmp/"]

# These it may not even read.
${heldOutPatterns.length === 0 ? '# holdout_paths = ["tests/holdout/"]' : `holdout_paths = ${tomlList(heldOutPatterns)}`}

# Changes here wait for your approval. Setting this replaces the default list.
# denylist = ["**/.env", "**/migrations/**"]

# A change to more files than this waits for your approval.
# max_files = 10

# Branches that it may not commit, merge or push to. Unless this is empty, the
# remote's default branch is one of them. "!" makes an exception.
forbid_branches = ${tomlList(commitsToMain ? [] : ["main", "master"])}

# Work is done when this passes in a clean room, which has no network.
${suite === undefined ? NO_GATE : `[gate]\niteration = ${JSON.stringify(suite.gate)}`}

# The held-out tests run once that passes. The agent hears how many fail, up to
# \`stops.max_held_out_failures\` (10) times a task. If they need their own command:
# acceptance = "your test command, for tests/holdout/"
${suite?.setup === undefined ? "" : workspace(suite.setup)}
${budget(hasBudgetFile)}
# Who owns to-do items, and whose clock their dates go by.
[ledger]
agent = "agent"
human = "human"
time_zone = "local"
`;
}

const NO_GATE = '# [gate]\n# iteration = "your test command"';

function workspace(setup: string): string {
  return `
[workspace]
setup = ${JSON.stringify(setup)} # installs dependencies where the agent cannot edit them
`;
}

function budget(hasBudgetFile: boolean): string {
  const tokens = DEFAULT_TOKENS_PER_DAY.toLocaleString("en-US").replaceAll(",", "_");
  const cap = `max_tokens_per_day = ${tokens}`;
  return `# The most that unattended agents may spend in a day. Cache reads do not count.
[budget]
${hasBudgetFile ? `# ${cap} # the default, where loop-budget.md sets none` : cap}
`;
}
