import { escapePattern, type PathSet, pathSet } from "@pawl/core";
import { listFiles } from "@pawl/oracle/internal";

/** What `pawl init` finds in a repository. */
export interface Survey {
  /** Patterns that cover its tests, those beside the code too. */
  readonly testPatterns: readonly string[];
  readonly testFiles: number;
  /** The files that the denylist matches. */
  readonly denylisted: readonly string[];
}

const TEST_FOLDER = /^(tests?|specs?|e2e|__tests__|__snapshots__|testdata|cypress)$/i;
// These turn up in many places, and more will, so one pattern covers them at any depth.
const SCATTERED = /^(__tests__|__snapshots__|testdata)$/;
const CODE =
  "[cm]?[jt]sx?|py|go|rb|rs|exs?|php|dart|cc?|cpp|sh|lua|java|kt|scala|cs|swift|vue|svelte";
const TEST_NAMES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`^.+([._-](?:test|spec|e2e-spec|cy)\\.(?:${CODE}))$`), "**/*$1"],
  [/^test_.+\.(py|rb|sh|c)$/, "**/test_*.$1"],
  [/^.+?(Tests?\.(?:java|kt|cs|swift|php|scala))$/, "**/*$1"],
  [/^(tests?\.(?:py|[cm]?[jt]s|rs))$/, "**/$1"],
  [/^.+(\.bats)$/, "**/*$1"],
];

/** Looks through the files that git does not ignore. */
export function surveyRepository(root: string, denylist: PathSet = pathSet([])): Survey {
  const files = listFiles(root, { includes: () => true, covers: () => false, bases: [] });
  const patterns = files.flatMap((file) => testPatternOf(file) ?? []);
  return {
    testPatterns: [...new Set(patterns)].sort(),
    testFiles: patterns.length,
    denylisted: files.filter(denylist.has),
  };
}

function testPatternOf(file: string): string | undefined {
  const folders = file.split("/");
  const name = folders.pop() ?? "";
  // A `specs` folder of Markdown holds prose, which is not for freezing.
  const isProse = /\.(md|mdx|txt|rst|ya?ml|json)$/.test(name);
  const depth = folders.findIndex(
    (each) => TEST_FOLDER.test(each) && !(isProse && /^spec/i.test(each)),
  );
  const folder = folders[depth];
  if (folder !== undefined) {
    const path = folders.slice(0, depth + 1).join("/");
    return SCATTERED.test(folder) ? `**/${folder}/` : `${escapePattern(path)}/`;
  }
  const [shape, pattern] = TEST_NAMES.find(([each]) => each.test(name)) ?? [];
  return shape && pattern && name.replace(shape, pattern);
}
