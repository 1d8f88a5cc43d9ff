import type { SourceFiles } from "../source-files.js";

/** A Makefile's target that runs the tests. */
export interface MakeTarget {
  readonly command: string;
  /** Its recipe, and those of all that it depends on. */
  readonly recipes: string;
  /** False if they need a container, the network or an environment that is kept elsewhere. */
  readonly isLocal: boolean;
}

interface Rule {
  readonly targets: readonly string[];
  readonly prerequisites: readonly string[];
  readonly recipe: string;
}

const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
// `test := x` and `test: VAR = x` set variables, and make no target.
const RULE =
  /^([^\s#:=][^#:=\n]*)::?(?![:=])([^#;=\n]*)(?:[#;].*)?$((?:\n(?:[\t#].*|if.*|else.*|endif.*|$))*)/gm;
const NOT_LOCAL =
  /\b(docker|podman|tox|nox|poetry|pipenv|hatch|uv|install|curl|wget|watch|go get|go mod)\b/i;

/** Finds `test`, or else `tests` or `check`, in the Makefile and the files that it includes. */
export function makeTarget(files: SourceFiles): MakeTarget | undefined {
  const makefiles = new Set(MAKEFILES.filter(files.has).slice(0, 1));
  const rules: Rule[] = [];
  for (const path of makefiles) {
    const text = files.read(path).replaceAll("\\\n", " ");
    for (const [, names = ""] of text.matchAll(/^[-s]?include[ \t]+(.+)/gm)) {
      for (const name of wordsOf(names)) makefiles.add(name.replace(/^\.\//, ""));
    }
    for (const [whole, targets = "", prerequisites = ""] of text.matchAll(RULE)) {
      const recipe = whole.replace(/(^|\s)#.*/g, "");
      rules.push({ targets: wordsOf(targets), prerequisites: wordsOf(prerequisites), recipe });
    }
  }
  const rulesFor = (target: string): Rule[] =>
    rules.filter(({ targets }) => targets.includes(target));
  const target = ["test", "tests", "check"].find((name) => rulesFor(name).length > 0);
  if (target === undefined) return undefined;

  const needed = new Set(rulesFor(target));
  for (const { prerequisites } of needed) {
    for (const rule of prerequisites.flatMap(rulesFor)) needed.add(rule);
  }
  const recipes = [...needed].map(({ recipe }) => recipe).join("\n");
  return { command: `make ${target}`, recipes, isLocal: !NOT_LOCAL.test(recipes) };
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}
