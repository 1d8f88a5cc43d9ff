// What the bundle leaves out of, or puts off in, code that every hook call loads.
import { join } from "node:path";
import type { Plugin } from "rolldown";
import { Visitor } from "rolldown/utils";

/**
 * A command line names a program or two. This lets the shell look in only the group of specs that
 * has the name, so that the others are never loaded.
 */
export const indexedPrograms: Plugin = {
  name: "indexed-programs",
  transform: {
    filter: { id: /shell\/src\/programs\/index\.ts$/ },
    async handler(code, id) {
      const imports = code.matchAll(/^import \{ (\w+) \} from "(\.\/.*)";$/gm);
      const groups: string[] = [];
      for (const [, group = "", path = ""] of imports) {
        const specs: { name: string }[] = [(await import(join(id, "..", path)))[group]].flat();
        const names = specs.flatMap(({ name }) => name.split(/\s+/)).join(" ");
        groups.push(`${JSON.stringify(` ${names} `)}.includes(word) ? ${group} : []`);
      }
      const search = "return findIn(builtInPrograms(), name);";
      if (!code.includes(search)) this.error(`expected to find: ${search}`);
      const indexed = `const word = \` \${name} \`; return findIn([${groups.join()}].flat(), name);`;
      return code.replace(search, () => indexed);
    },
  },
};

/** Most of what a journal entry holds has no clue of any secret, and is spared the tables of patterns. */
export const indexedClues: Plugin = {
  name: "indexed-clues",
  transform: {
    filter: { id: /text\/src\/secrets\.ts$/ },
    async handler(code, id) {
      const { SECRET_PATTERNS } = await import(join(id, "../secret-patterns.js"));
      const { COMMAND_PASSWORDS } = await import(join(id, "../command-passwords.js"));
      const patterns: { clues: string[] }[] = [...SECRET_PATTERNS, ...COMMAND_PASSWORDS];
      const clues = JSON.stringify([...new Set(patterns.flatMap(({ clues }) => clues))]);
      const start = "function patternsFor(lower: string): SecretPattern[] {";
      const tables = "[...SECRET_PATTERNS, ...COMMAND_PASSWORDS]";
      for (const each of [start, tables])
        if (!code.includes(each)) this.error(`expected to find: ${each}`);
      return code.replace(
        start,
        () => `${start} if (!${clues}.some((clue) => lower.includes(clue))) return [];`,
      );
    },
  },
};

/** The examples of the shell's specs and of the runners are for tests, and a fifth of their code. */
export const withoutExamples: Plugin = {
  name: "without-examples",
  transform: {
    filter: { id: /shell\/src\/programs\/|oracle\/src\/gates\/runners\//, code: "examples:" },
    handler(code) {
      const spans: (readonly [start: number, end: number])[] = [];
      new Visitor({
        Property({ key, value }) {
          if (key.type === "Identifier" && key.name === "examples")
            spans.push([value.start, value.end]);
        },
      }).visit(this.parse(code, { lang: "ts" }));
      return spans.reduceRight(
        (text, [start, end]) => `${text.slice(0, start)}undefined${text.slice(end)}`,
        code,
      );
    },
  },
};
