import { type Tree, textOf } from "@pawl/git";
import type { Problem } from "./judge.js";
import { RUNNERS } from "./runners/runners.js";

/**
 * The changes to build files that may leave tests out. A test that ran at the freeze is missed when
 * it goes. Those that did not compile then are unknown, so nothing else would tell.
 */
export function narrowedTests(formats: readonly string[], before: Tree, after: Tree): Problem[] {
  const names = RUNNERS.flatMap(({ name, buildFiles }) => {
    if (buildFiles === undefined || !formats.includes(name)) return [];
    return [...after.keys()]
      .filter((path) => buildFiles.path.test(path))
      .flatMap((path) => {
        const [then = "", now = ""] = [before, after].map((tree) => textOf(tree.get(path)));
        if (then === now) return [];
        const [was, is] = [buildFiles.selectionsIn(then), buildFiles.selectionsIn(now)];
        return [
          ...is.settings.filter((each) => !was.settings.includes(each)),
          ...was.parts.filter((each) => !is.parts.includes(each)).map((part) => `${part} is gone`),
        ].map((change) => `${path}: ${change}`);
      });
  });
  const message = "changes which tests run, and some could not load at the freeze";
  return names.length === 0 ? [] : [{ kind: "skipped", message, names }];
}
