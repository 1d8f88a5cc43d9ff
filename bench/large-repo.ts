import { type Bench, benchRepo } from "./support.js";

const FILES = 10_000;
const TEST_FILES = 1_000;

/** A source file of that repository, for a benchmark to edit. */
export const SOURCE_FILE = "src/50/1000.js";

/** A repository of 10,000 committed files, 1,000 of them under `tests/`, and these besides. */
export function largeRepo(root: string, more: readonly (readonly [string, string])[]): Bench {
  const files = Array.from({ length: FILES }, (_, n): [string, string] => [
    `${n < TEST_FILES ? "tests" : "src"}/${Math.floor(n / 20)}/${n}.js`,
    `// ${n}\n`.repeat(200),
  ]);
  const repo = benchRepo(root, [...files, ...more]);
  const settings = ["user.name=bench", "user.email=bench@example.com", "gc.auto=0"];
  repo.run(["git", "add", "--all"]);
  repo.run(["git", ...settings.flatMap((each) => ["-c", each]), "commit", "-qm", "files"]);
  return repo;
}
