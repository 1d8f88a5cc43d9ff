/** A Makefile, with the files that it includes. */
export interface Makefile {
  readonly text: string;
  /** The rules for a target and for all that it depends on, as written, the target's own first. */
  rulesFor(target: string): string[];
}

const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
// `test := x` and `test: VAR = x` set variables, and make no target.
const RULE =
  /^([^\s#:=][^#:=\n]*)::?(?![:=])([^#;=\n]*)(?:[#;].*)?$((?:\n(?:[\t#].*|if.*|else.*|endif.*|$))*)/gm;
const VARIABLE = /^(export[ \t]+)?(\w+)[ \t]*[:?]*=[ \t]*([^#\n]*)/gm;

/** Reads the Makefile of a folder, without running it. */
export function readMakefile(read: (path: string) => string | undefined): Makefile {
  const paths = new Set(MAKEFILES.filter((path) => read(path) !== undefined).slice(0, 1));
  let text = "";
  for (const path of paths) {
    const own = (read(path) ?? "").replace(/^\uFEFF|\r/g, "").replaceAll("\\\n", " ");
    for (const [, names = ""] of own.matchAll(/^[-s]?include[ \t]+(.+)/gm)) {
      for (const name of wordsOf(names)) paths.add(name.replace(/^\.\//, ""));
    }
    text += `${own}\n`;
  }
  const rules = [...text.matchAll(RULE)];
  const making = (target: string): RegExpExecArray[] =>
    rules.filter(([, targets = ""]) => wordsOf(targets).includes(target));
  return {
    text,
    rulesFor(target: string): string[] {
      const needed = new Set(making(target));
      for (const [, , prerequisites = ""] of needed) {
        for (const rule of wordsOf(prerequisites).flatMap(making)) needed.add(rule);
      }
      return [...needed].map(([whole]) => whole.replace(/(^|\s)#.*/g, ""));
    },
  };
}

/** What making a target runs, as a shell text. Plain variables are filled in, and make's functions are left out. */
export function scriptFor({ text, rulesFor }: Makefile, target: string): string {
  const values = new Map<string, string>();
  const fill = (line: string): string =>
    line.replace(/\$\$|\$[({]([^)}]*)[)}]/g, (_, name?: string) =>
      name === undefined ? "$" : (values.get(name) ?? ""),
    );
  values.set("MAKE", "make").set("CURDIR", "$PWD").set("PWD", "$PWD");
  const exports: string[] = [];
  for (const [, isExported, name = "", value = ""] of text.matchAll(VARIABLE)) {
    values.set(name, fill(value).trim());
    if (isExported) exports.push(`export ${name}="${values.get(name)}"`);
  }
  const lines = rulesFor(target)
    .toReversed()
    .flatMap((rule) => rule.match(/(?<=^\t[@+-]*)[^@+-].*/gm) ?? []);
  return [...exports, ...lines.map(fill)].join("\n");
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}
