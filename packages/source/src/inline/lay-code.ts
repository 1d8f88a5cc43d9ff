import { codeOf, isSameCode, mentions, type Names, type Placed } from "./compare.js";
import type { Draft, PlacedSite, Present } from "./draft.js";
import { type Imported, importedBy } from "./imports.js";
import { placeOf } from "./pair.js";

/** The tests that are code, with their groups, helpers and imports, on both sides. */
export interface CodeLayers {
  readonly draft: Draft;
  readonly wanted: readonly Placed[];
  readonly present: readonly Present[];
  /** The tests that have taken the place of one that is present. */
  readonly pairs: ReadonlyMap<Placed, Present>;
  readonly names: Names;
  readonly from: ReadonlyMap<string, string>;
  has(path: string): boolean;
}

/** What could not be laid, and the modules in files of their own that had to be declared again. */
export interface LaidCode {
  readonly unplaced: readonly Placed[];
  readonly undeclared: readonly Placed[];
}

/** Gives the paired tests what they need where they now are, puts back the others, and takes out the rest. */
export function layCode(layers: CodeLayers): LaidCode {
  return new CodeLaying(layers).run();
}

const place = ({ path, scope }: Placed): string => placeOf(path, scope);
const inside = ({ path, scope, name }: Placed): string => placeOf(path, [...scope, name]);
const isDeclaration = ({ kind, text }: Placed): boolean => kind === "group" && text.endsWith(";");

class CodeLaying {
  readonly #wanted: ReadonlyMap<string, Placed[]>;
  readonly #present: ReadonlyMap<string, Present[]>;
  /** For each place, the places that its tests have gone to, with those tests. */
  readonly #destinations = new Map<string, Map<string, Placed[]>>();
  readonly #kept: Set<Present>;
  readonly #laid: Set<Placed>;
  readonly #undeclared: Placed[] = [];

  constructor(private readonly layers: CodeLayers) {
    this.#wanted = byPlace(layers.wanted);
    this.#present = byPlace(layers.present.filter((each) => !this.#isDangling(each)));
    this.#kept = new Set(layers.pairs.values());
    this.#laid = new Set(layers.pairs.keys());
    for (const [test, other] of layers.pairs) {
      const depth = test.kind === "test" ? Math.min(test.scope.length, other.scope.length) : -1;
      for (let up = 0; up <= depth; up += 1) {
        const [from = "", to = ""] = [test, other].map(({ path, scope }) =>
          placeOf(path, scope.slice(0, scope.length - up)),
        );
        const known = this.#destinations.get(from) ?? new Map<string, Placed[]>();
        this.#destinations.set(from, known.set(to, [...(known.get(to) ?? []), test]));
      }
    }
  }

  run(): LaidCode {
    const { draft, wanted } = this.layers;
    // A module's file can be made only once its parent has declared it.
    for (const from of [...this.#wanted.keys()].sort((a, b) => a.length - b.length)) {
      const destinations = this.#destinations.get(from) ?? new Map<string, Placed[]>();
      const home = draft.site(from) ? from : [...destinations.keys()][0];
      if (home !== undefined) this.#furnish(from, home, undefined);
      for (const [to, tests] of destinations) if (to !== home) this.#furnish(from, to, tests);
    }
    this.#removeTheRest();
    const unplaced = wanted.filter((test) => test.kind === "test" && !this.#laid.has(test));
    return { unplaced, undeclared: this.#undeclared };
  }

  /** @param guests The tests that have moved here, unless this is where all of that place belongs. */
  #furnish(from: string, to: string, guests: readonly Placed[] | undefined): void {
    const { draft, pairs } = this.layers;
    const site = draft.site(to);
    if (site === undefined) return;
    const wanted = this.#wanted.get(from) ?? [];
    const here = this.#present.get(to) ?? [];
    const matches = this.#match(wanted, here);
    const imports = this.#followImports(wanted, here, site, from !== to);
    let after: number | undefined;
    for (const test of wanted.filter(({ kind }) => kind !== "import" || imports === undefined)) {
      const other = test.kind === "test" ? pairs.get(test) : matches.get(test);
      if (other === undefined) {
        const text = guests ? this.#neededBy(guests, test) : this.#textToPutBack(test, site);
        if (text !== undefined) draft.edit(site.path, site.add(text, after));
        continue;
      }
      if (here.includes(other)) after = other.to;
      if (this.#kept.has(other)) continue;
      this.#kept.add(other);
      // A module may have moved into a file of its own, or out of it.
      const text =
        test.kind === "group"
          ? test.text.replace(/\s*[{;]$/, /\s*[{;]$/.exec(other.text)?.[0] ?? "")
          : test.text;
      if (!isSameCode({ ...test, text }, other)) draft.edit(other.path, other.replace(text));
    }
    for (const text of imports ?? []) draft.edit(site.path, site.add(text));
  }

  /** Finds the groups, helpers and imports of one place among those of another. */
  #match(wanted: readonly Placed[], here: readonly Present[]): Map<Placed, Present> {
    const matches = new Map<Placed, Present>();
    const taken = new Set<Present>();
    const isAlike = (a: Placed, b: Present): boolean => a.name === b.name && isSameCode(a, b);
    const signs: [readonly Present[], (a: Placed, b: Present) => boolean][] = [
      [here, isAlike],
      [here, (a, b) => a.name === b.name && !this.#kept.has(b)],
      [
        this.layers.present,
        (a, b) =>
          a.kind === "helper" &&
          isAlike(a, b) &&
          !this.#wanted.get(place(b))?.some((own) => isAlike(own, b)),
      ],
      [here, (a, b) => a.kind === "import" && !this.#kept.has(b)],
    ];
    for (const [others, isMatch] of signs) {
      for (const test of wanted.filter((each) => each.kind !== "test" && !matches.has(each))) {
        const other = others.find((b) => b.kind === test.kind && !taken.has(b) && isMatch(test, b));
        if (other === undefined) continue;
        matches.set(test, other);
        taken.add(other);
      }
    }
    return matches;
  }

  /**
   * Tests that have moved, or whose source has, need other imports than they had. They get those
   * that can only lead to what they used before. The result is the statements to add, or nothing
   * where the wanted imports will do.
   */
  #followImports(
    wanted: readonly Placed[],
    here: readonly Present[],
    { path, items }: PlacedSite,
    hasMoved: boolean,
  ): string[] | undefined {
    const { draft, names, from } = this.layers;
    const statements = here.filter((each) => each.kind === "import" && !this.#kept.has(each));
    const had = wanted.filter(({ kind }) => kind === "import").flatMap(importedBy);
    const isHad = (each: Imported): boolean =>
      had.some(({ statement }) => statement === each.statement);
    const words = new Set(from.get(wanted[0]?.path ?? "")?.match(/\w+/g));
    const isLocal = (name: string): boolean =>
      draft.file(path)?.definitions.some((each) => each.isTop && each.name === name) === true;
    const isNeeded = ({ name, statement }: Imported): boolean => {
      if (name === "*") return hasMoved;
      if (/ as (?!_)/.test(statement) || names.fresh.has(name) || names.twins.has(name))
        return false;
      if (had.some((each) => each.name === name)) return hasMoved || names.before.has(name);
      return words.has(name) && (hasMoved || !isLocal(name));
    };
    const offered = statements.flatMap(importedBy);
    const added = offered.filter((each) => !isHad(each) && isNeeded(each));
    const isInSource = ({ name }: Imported): boolean =>
      [...(items?.keys() ?? [])].some(
        (item) => item.startsWith("use ") && item.split(/\W/).includes(name),
      );
    if (added.length === 0 && !hasMoved && !had.some(isInSource)) return undefined;

    const usable = statements.filter((each) =>
      importedBy(each).every((one) => isHad(one) || added.includes(one) || isNeeded(one)),
    );
    for (const statement of usable) this.#kept.add(statement);
    const given = here
      .filter((each) => each.kind === "import" && this.#kept.has(each))
      .flatMap(importedBy);
    const missing: string[] = [];
    for (const each of [...added, ...had]) {
      const isGiven = given.some(
        ({ name, statement }) =>
          statement === each.statement || (name === each.name && name !== "*"),
      );
      if (
        isGiven ||
        isInSource(each) ||
        (hasMoved && !added.includes(each) && (each.name === "*" || isLocal(each.name)))
      )
        continue;
      given.push(each);
      missing.push(each.statement);
    }
    return missing;
  }

  #neededBy(guests: readonly Placed[], helper: Placed): string | undefined {
    const name = new Set(
      /^(?:fn|const|let|function|macro_rules!) (\w+)$/.exec(helper.name)?.slice(1),
    );
    return helper.kind === "helper" && guests.some((test) => mentions(test, name))
      ? helper.text
      : undefined;
  }

  #textToPutBack(test: Placed, site?: PlacedSite): string | undefined {
    if (test.kind === "group")
      return site?.items?.has(`mod ${test.name}`) ? undefined : this.#groupToPutBack(test);
    const promoted = site?.items?.get(test.name);
    if (test.kind === "helper" && site && promoted) {
      // It has lost its `cfg(test)`, which does not make its code the work's to change.
      const text = this.layers.draft.file(site.path)?.text.slice(promoted.from, promoted.to) ?? "";
      const bodyOf = (each: Placed): string =>
        codeOf(each)
          .join(" ")
          .replace(/^(# \[.*?\] |pub (\(.*?\) )?)*/, "");
      if (bodyOf(test) !== bodyOf({ ...test, text }) && !test.name.startsWith("impl "))
        this.layers.draft.edit(site.path, [{ ...promoted, insert: test.text.trimStart() }]);
      return undefined;
    }
    // A helper outside the tests goes with the source that it was for.
    if (
      test.kind === "helper" &&
      test.name.startsWith("impl ") &&
      test.name.split(/\W+/).some((word) => this.layers.names.gone.has(word))
    )
      return undefined;
    this.#laid.add(test);
    return test.text;
  }

  /** A group is put back only for the sake of tests that have no other place. */
  #groupToPutBack(group: Placed): string | undefined {
    const { draft, has, pairs } = this.layers;
    const within = inside(group);
    if (this.#destinations.has(within)) return undefined;
    if (isDeclaration(group)) {
      const paths = filesOf(group);
      const absent = paths.find((path) => this.layers.wanted.some((each) => each.path === path));
      if (paths.some(has)) this.#undeclared.push(group);
      else if (absent === undefined) return undefined;
      else draft.open(absent, { text: "", role: { isTestModule: true } });
      return group.text;
    }
    const members = (this.#wanted.get(within) ?? []).filter((each) => !pairs.has(each));
    const texts = members.flatMap((each) => this.#textToPutBack(each) ?? []);
    if (texts.length === 0) return undefined;
    const indent = /^[ \t]*/.exec(group.text)?.[0] ?? "";
    const closer = /^\s*(describe|suite)\(/.test(group.text) ? "});" : "}";
    return `${group.text}\n${texts.join("\n\n")}\n${indent}${closer}`;
  }

  /** Whether a module is declared whose file is left out, as a new one under the tests' own paths is. */
  #isDangling(group: Placed): boolean {
    return (
      isDeclaration(group) &&
      !/\bpath\s*=/.test(group.text) &&
      !filesOf(group).some(this.layers.has)
    );
  }

  #removeTheRest(): void {
    const { draft, present } = this.layers;
    const holds = (group: Present, other: Present): boolean =>
      other.path === group.path && other.from > group.from && other.to <= group.to;
    const isInUse = (group: Present): boolean =>
      (isDeclaration(group) && !this.#isDangling(group)) ||
      draft.addsWithin(group) ||
      [...this.#kept].some((each) => holds(group, each));
    const unwanted = present.filter(
      (each) => !this.#kept.has(each) && !(each.kind === "group" && isInUse(each)),
    );
    for (const each of unwanted) draft.edit(each.path, each.remove());
  }
}

/** Where the body of a module may be. A crate's root, unlike a module, looks in its own folder. */
function filesOf({ path, scope, name }: Placed): string[] {
  const isRoot = /(^|\/)(mod|lib|main)\.rs$/.test(path);
  const folders = [path.replace(/[^/]*$/, ""), path.replace(/\.rs$/, "/")].slice(0, isRoot ? 1 : 2);
  const modules = folders.map((folder) => folder + [...scope, name].join("/"));
  return modules.toReversed().flatMap((module) => [`${module}.rs`, `${module}/mod.rs`]);
}

function byPlace<Test extends Placed>(tests: readonly Test[]): Map<string, Test[]> {
  const places = new Map<string, Test[]>();
  for (const test of tests)
    if (!places.get(place(test))?.push(test)) places.set(place(test), [test]);
  return places;
}
