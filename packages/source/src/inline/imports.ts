import { codeOf, type Placed } from "./compare.js";

/** One name that an import brings, and a statement that brings it alone. A glob's name is `*`. */
export interface Imported {
  readonly name: string;
  readonly statement: string;
}

/** Takes an import apart. */
export function importedBy(test: Placed): Imported[] {
  const code = codeOf(test);
  if (!test.path.endsWith(".rs")) {
    const origin = test.text
      .slice(test.text.indexOf("=") + 1)
      .replace(/[\s;]+$/, "")
      .replaceAll("'", '"');
    const names = code.slice(2, code.indexOf("}")).filter((word) => word !== ",");
    return names.map((name) => ({ name, statement: `const { ${name} } = ${origin.trim()};` }));
  }
  const start = code.indexOf("use");
  const head = code.slice(0, start).join("");
  const found: Imported[] = [];
  const prefixes: string[][] = [];
  let words: string[] = [];
  for (const word of [...code.slice(start + 1), ";"]) {
    if (!"{},;".includes(word)) {
      words.push(word);
      continue;
    }
    if (word === "{") prefixes.push(words);
    else if (words.length > 0) {
      const path = [...prefixes.flat(), ...words]
        .join(" ")
        .replace(/ ?:: ?/g, "::")
        .replace(/::self\b/, "");
      const name = /(\w+|\*)(?: as _)?$/.exec(path)?.[1] ?? "";
      found.push({ name, statement: `${head} use ${path};`.trimStart() });
    }
    if (word === "}") prefixes.pop();
    words = [];
  }
  return found;
}
