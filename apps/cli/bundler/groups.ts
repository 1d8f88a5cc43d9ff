import type { OutputChunk } from "rolldown";

/** One source file, compiled. */
export type Module = Pick<
  OutputChunk,
  "fileName" | "code" | "imports" | "dynamicImports" | "isEntry"
>;

// Every shell call needs all of this, so it must not lose any to a chunk that shares some.
const KEPT_WHOLE = /\/command-line\.js$/;

// What few calls use. Each is a chunk, so that the others need not read it.
const SET_APART: Readonly<Record<string, RegExp>> = {
  parsers: /@lezer\/|source\/src\/(gaming\/|parse\.js)/,
  // An added client needs these on every call, and they are too small for a chunk.
  main: /core\/src\/index\.js|guard\/src\/(pinned-code|plugins\/run-for-hook)\.js/,
  policies: /guard\/src\/custom\/(ask|answer|contain|load)\.js/,
  "moved-state":
    /guard\/src\/identity\/(list|plan|settle|find-state|relocate|merge-folder|relation|anchor)/,
  "git-trees": /git\/src\/(tree\/(?!tool-cache)|hidden-files|text-at|merge-file|commit\.js)/,
  secrets: /text\/src\/(secret-patterns|command-passwords|blank-values|fingerprint)\.js/,
  records:
    /guard\/src\/(version-1-subjects|records\/(answers|turns|caller|visits|briefed|attempts|find-entries)|project\/(marker|states))\.js/,
  "journal-search": /journal\/src\/(block|search|summary|filter)/,
  "test-edits":
    /core\/src\/(markdown\/|change\/(source\/|dependencies\/manifests|tests\/(dialects|outline|aliases|duration|likeness)))/,
  edits:
    /core\/src\/change\/(human-gates|edit|constraints|denylist|dependencies\/|tests\/)|guard\/src\/facts\/(edits|change|may-damage|own-work)\.js/,
  "put-back":
    /guard\/src\/repair\/(tell|suspects|shared-files|git-config|git-moves)|oracle\/src\/files\/(restore|place)/,
  repair:
    /guard\/src\/(repair\/(settle-calls|baseline|repair)|pushes\/(reports|watch|hooks-folder|tracking-refs|files|readiness|terms|scripts))\.js|oracle\/src\/files\/(snapshot|walk|file-state)/,
  "command-words": /shell\/src\/spec\/command-words/,
  git: /shell\/src\/programs\/git\//,
  "inline-code": /shell\/src\/(inline\/|programs\/interpreters)/,
  "file-tools":
    /shell\/src\/(formats\/(?!sed)|programs\/(archive|compressors|copiers|editors|find|formatters|patchers|rsync|text-tools|transfer))/,
  services:
    /shell\/src\/(spec\/(phrase|elsewhere)|flow\/(compose|requests)|programs\/(data\/|shipping\/|clouds|containers|forge|infrastructure|network|remote-shells))/,
  "less-used":
    /shell\/src\/(programs\/(environments|file-changers|pawl|printers|readers|scripts|tools|wrappers|xargs)\.js|flow\/(commands|filters|variables)|bash\/(arithmetic|assignments|globs|parameters|variables))|unbash\/dist\/assignment/,
  "rare-syntax":
    /unbash\/dist\/(ansi-c|arithmetic)\.js|shell\/src\/(bash\/(loops|conditions|string-edits)|programs\/(tasks\/(?!names)|variable-builtins))/,
};

/**
 * Sorts modules into named chunks. `main` starts with the entry and holds Pawl's own code that it
 * imports. Each library that this code imports starts another chunk, as does each dynamic import.
 */
export function groupModules(modules: readonly Module[]): Map<string, Module[]> {
  const byName = new Map(modules.map((module) => [module.fileName, module]));
  const named = (names: readonly string[]): Module[] =>
    names.flatMap((name) => byName.get(name) ?? []);
  const reach = (roots: readonly Module[], follows = (_: Module): boolean => true): Module[] => {
    const found = new Set(roots);
    for (const { imports } of found)
      for (const next of named(imports).filter(follows)) found.add(next);
    return [...found];
  };

  const main = reach(
    modules.filter(({ isEntry }) => isEntry),
    isOurs,
  );
  const roots = named([
    ...main.flatMap(({ imports }) => imports),
    ...modules.flatMap(({ dynamicImports }) => dynamicImports),
  ]);
  const groups = new Map([["main", main]]);
  const placed = new Set(main);
  const unplaced = (root: Module): Module[] => reach([root], (next) => !placed.has(next));
  // A small chunk comes first, so that it need not load a large one for what the two share.
  const size = (root: Module): number =>
    KEPT_WHOLE.test(root.fileName) ? 0 : unplaced(root).length;
  for (const root of roots.sort((a, b) => size(a) - size(b))) {
    if (placed.has(root)) continue;
    const members = unplaced(root);
    for (const module of members) placed.add(module);
    groups.set(`${nameOf(root)}-${groups.size}`, members);
  }
  return setApart(groups);
}

function setApart(groups: ReadonlyMap<string, Module[]>): Map<string, Module[]> {
  const sorted = new Map<string, Module[]>();
  for (const [group, members] of groups) {
    for (const module of members) {
      const [name = group] =
        Object.entries(SET_APART).find(([, pattern]) => pattern.test(module.fileName)) ?? [];
      sorted.set(name, [...(sorted.get(name) ?? []), module]);
    }
  }
  return sorted;
}

/** Whether a module is Pawl's own. */
export function isOurs({ fileName }: Module): boolean {
  return !fileName.includes("node_modules/");
}

/** A library's name, or else the file's. */
function nameOf({ fileName }: Module): string | undefined {
  const [, library, file] =
    /^.*node_modules\/(?:@[^/]+\/)?([^/]+)|([^/]+)\.js$/.exec(fileName) ?? [];
  return library ?? file;
}
