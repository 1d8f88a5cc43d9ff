import { readMakefile } from "@pawl/oracle";
import type { SourceFiles } from "../source-files.js";

/** A Makefile's target that runs the tests. */
export interface MakeTarget {
  readonly command: string;
  /** Its recipe, and those of all that it depends on. */
  readonly recipes: string;
  /** False if they need a container, the network or an environment that is kept elsewhere. */
  readonly isLocal: boolean;
}

const NOT_LOCAL =
  /\b(docker|podman|tox|nox|poetry|pipenv|hatch|uv|install|curl|wget|watch|go get|go mod)\b/i;

/** Finds `test`, or else `tests` or `check`, in the Makefile and the files that it includes. */
export function makeTarget(files: SourceFiles): MakeTarget | undefined {
  const { rulesFor } = readMakefile((path) => (files.has(path) ? files.read(path) : undefined));
  const target = ["test", "tests", "check"].find((name) => rulesFor(name).length > 0);
  if (target === undefined) return undefined;
  const recipes = rulesFor(target).join("\n");
  return { command: `make ${target}`, recipes, isLocal: !NOT_LOCAL.test(recipes) };
}
