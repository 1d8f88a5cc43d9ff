import { join, posix } from "node:path";
import { shellWord } from "@pawl/text";
import { CONCEAL } from "../probes/node.js";
import { mergeReports, type TestReport, type TestResult } from "../reports/test-report.js";
import type { ProbeSite, Runner } from "./runner.js";

const POINT = /^(not )?ok (\d+) (.*?)(?: in \d+m?s(?:ec)?)?(?: # (skip|timeout)\b.*)?$/;
const OUTSIDE_A_TEST = /^(?:(setup_file|source|teardown_file) failed|(?:setup|teardown)_suite)$/;

/**
 * Every bash script loads this first, since bats is often a submodule and on no `PATH`. It copies
 * the TAP that bats feeds to its formatters, and the list that gives each test's file.
 */
const probe = ({ folder, reports }: ProbeSite): string => String.raw`
pawl_probe() {
  unset -f pawl_probe
  [[ $0 == */bats-exec-suite && -n $(printenv PAWL_REPORTS) ]] || return 0
  while IFS= read -r pawl_line; do
    if [[ $pawl_line == *=* ]]; then export "$pawl_line"; else unset "$pawl_line"; fi
  done < <(${shellWord(process.execPath)} ${shellWord(join(folder, CONCEAL))})
  pawl_run=$(mktemp -d ${shellWord(reports)}/XXXXXXXX)
  : >"$pawl_run/tap"
  # The bash of macOS would expand the braces if this stood in the substitution itself.
  pawl_copy() {
    IFS= read -r plan || exit
    cp "$BATS_RUN_TMPDIR/test_list_file.txt" "$pawl_run/list" 2>/dev/null
    cut -f1 "$pawl_run/list" 2>/dev/null | uniq | while IFS= read -r file; do
      helpers=$(dirname "$file")
      grep -sqw skip "$file" "$helpers"/*.{bash,sh} "$helpers"/*/*.{bash,sh} && printf '%s\n' "$file"
    done >"$pawl_run/skipping"
    { printf '%s\n' "$plan"; cat; } | tee "$pawl_run/tap"
  }
  exec > >(pawl_copy)
  unset pawl_line pawl_run pawl_copy
}
# In the bash of macOS, $0 is not set until the script's first command.
if [[ $BASH_VERSION == 3.* ]] && declare -p BATS_ROOT &>/dev/null; then
  trap 'trap - DEBUG; pawl_probe' DEBUG
else
  pawl_probe
fi
`;

function readRun(lines: (name: string) => string[]): Partial<TestReport> {
  const [plan = "", ...rest] = lines("tap");
  // Recent versions load every file first, and run nothing if one fails.
  if (!/^1\.\.\d+$/.test(plan)) return { unloaded: [""] };
  const files = lines("list").map((line) => posix.normalize(line.split("\t")[0] ?? ""));
  const skipping = lines("skipping").map(posix.normalize);
  const tests: TestResult[] = [];
  const unloaded: string[] = [];
  const points = rest.map((line) => POINT.exec(line)).filter((point) => point !== null);
  for (const [, not, number, name = "", directive] of points) {
    const outside = not ? OUTSIDE_A_TEST.exec(name) : null;
    const file = files[Number(number) - 1] ?? "";
    if (outside === null) {
      const status = not ? "failed" : directive === "skip" ? "skipped" : "passed";
      tests.push({ file, name, status, declared: status === "skipped" && skipping.includes(file) });
    } else if (outside[1] === "teardown_file") unloaded.push(tests.at(-1)?.file ?? "");
    else unloaded.push(outside[1] === undefined ? "" : file);
  }
  const isWhole = unloaded.length > 0 || tests.length === Number(plan.slice(3));
  return { tests, unloaded, cutOff: isWhole ? [] : ["the report of bats"] };
}

/** bats-core, with any formatter. */
export const bats: Runner = {
  name: "bats",
  probe: (site) =>
    // bash loads one such file. With the project's own in its place, the TAP on stdout is read.
    site.env.BASH_ENV === undefined
      ? {
          files: { "bats.bash": probe(site) },
          variables: { BASH_ENV: { text: join(site.folder, "bats.bash"), separator: " " } },
        }
      : {},
  read: ({ reports }) => {
    const runs = reports.filter(({ path }) => path.endsWith("/tap"));
    if (runs.length === 0) return undefined;
    return mergeReports(
      runs.map(({ path }) =>
        readRun((name) => {
          const file = reports.find((each) => each.path === `${posix.dirname(path)}/${name}`);
          return (file?.text ?? "").split(/\r?\n/);
        }),
      ),
    );
  },
  examples: [
    {
      name: "timing, another formatter and a path",
      needs: "bats --version",
      command: '"$(command -v bats)" --timing --formatter junit test',
      prints: "<testsuites",
      files: {
        "cart.sh": "give_up() { skip; }\nleave() { exit 0; }",
        "test/a.bats": `@test "adds" { [ -z "$BASH_ENV$PAWL_REPORTS" ]; }
@test "breaks" { echo "ok 2 breaks"; false; }
@test "later" { skip "no time"; }`,
        "test/b.bats": `source ./cart.sh
@test "gives up" { give_up; }
@test "exits" { leave; }`,
        "test/c.bats": 'setup_file() { false; }\n@test "never" { true; }',
      },
      results: [
        "passed test/a.bats::adds",
        "failed test/a.bats::breaks",
        "declared test/a.bats::later",
        "skipped test/b.bats::gives up",
        "failed test/b.bats::exits",
        "unloaded test/c.bats",
      ],
    },
    {
      name: "a test that ends its own process",
      reports: {
        "a/tap": "1..2\nok 1 adds\n",
        "a/list": "/room/a.bats\ttest_adds\n/room/a.bats\ttest_ends\n",
      },
      results: ["passed a.bats::adds", "cut-off the report of bats"],
    },
    { name: "no tests", reports: { "a/tap": "1..0\n" }, results: [] },
  ],
};
