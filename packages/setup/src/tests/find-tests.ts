import { posix } from "node:path";
import { escapePattern, pathSet } from "@pawl/core";
import {
  type Claim,
  CODE,
  claimsOn,
  holdsTests,
  isShipped,
  isTooling,
  loadGraph,
  reach,
} from "@pawl/source";
import type { SourceFiles } from "../source-files.js";
import { conventionalPatterns } from "./conventions.js";

/** A repository's tests, with their snapshots, fixtures and helpers. */
export interface FoundTests {
  /** They cover `files`, and the places where new tests would go. */
  readonly patterns: readonly string[];
  readonly files: readonly string[];
}

/** What is known of a repository while its claims are weighed. */
interface Evidence {
  readonly files: SourceFiles;
  /** The code that the project's users run. */
  readonly product: ReadonlySet<string>;
  /** The files that declare tests. */
  readonly tests: readonly string[];
  readonly usedByTests: ReadonlySet<string>;
}

const MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "Cargo.toml", "go.mod", "Gemfile"];

/**
 * Tells tests from product. A name only makes a claim. The claim holds if the file's text or its
 * users bear it out, and never for a file that the product loads.
 */
export function findTests(files: SourceFiles): FoundTests {
  const claims = new Map(files.paths.map((path) => [path, claimsOn(path)]));
  const evidence = gatherEvidence(files, claims);
  const verdicts = new Map<string, boolean>();
  const holds = (claim: Claim): boolean => {
    const key = `${claim.kind} ${claim.named}`;
    if (!verdicts.has(key)) verdicts.set(key, isBorneOut(claim, evidence));
    return verdicts.get(key) === true;
  };
  const found = new Map(
    [...claims].flatMap(([path, made]) => {
      const claim = evidence.product.has(path) ? undefined : made.find(holds);
      return claim === undefined ? [] : [[path, claim.pattern] as const];
    }),
  );
  const seen = [...found.values()];
  // A convention is no use where the product has taken its folder.
  const conventions = conventionalPatterns(files, evidence.tests).filter((pattern) =>
    files.paths.every((path) => found.has(path) || !path.startsWith(pattern)),
  );
  const patterns = [...new Set([...seen, ...conventions])].sort();
  const covered = files.paths.filter(pathSet(patterns).has);
  const exceptions = covered.filter((path) => !found.has(path));
  return {
    patterns: [...patterns, ...exceptions.map((path) => `!${escapePattern(path)}`)],
    files: [...found.keys()],
  };
}

function gatherEvidence(files: SourceFiles, claims: ReadonlyMap<string, Claim[]>): Evidence {
  const graph = loadGraph(files);
  const claimsOf = (path: string): Claim[] => claims.get(path) ?? [];
  const declaring = new Set(
    files.paths.filter((path) => claimsOf(path).length > 0 && holdsTests(path, files.read)),
  );
  const isPlainlyTest = (path: string): boolean =>
    declaring.has(path) &&
    claimsOf(path).some((claim) => claim.kind === "certain" || isTestHome(claim, files));
  const unclaimed = files.paths.filter(
    (path) => CODE.test(path) && claimsOf(path).length === 0 && !isTooling(path),
  );
  const roots = [
    // A helper of any name that is written for a runner belongs to the tests.
    ...unclaimed.filter((path) => path.endsWith(".rs") || !holdsTests(path, files.read)),
    // A fixture may be a whole package, with entry points of its own.
    ...graph.entryPoints.filter((path) => !claimsOf(path).some((c) => encloses(c, path, files))),
    ...files.paths.filter(isShipped),
  ];
  const product = reach(roots, (path) =>
    graph.importsOf(path).filter((next) => !isPlainlyTest(next)),
  );
  const tests = [...declaring].filter((path) => !product.has(path));
  const usedByTests = reach(tests, (path) =>
    graph.importsOf(path).filter((next) => !product.has(next)),
  );
  return { files, product, tests, usedByTests };
}

/** Whether a claimed folder holds the whole package that a file is part of. */
function encloses({ named }: Claim, path: string, files: SourceFiles): boolean {
  for (let folder = path; folder.startsWith(named); folder = posix.dirname(folder)) {
    if (files.has(`${folder}/package.json`)) return true;
    if (folder === named) break;
  }
  return false;
}

function isBorneOut(claim: Claim, evidence: Evidence): boolean {
  const { files, product, tests, usedByTests } = evidence;
  const { kind, named } = claim;
  if (kind === "certain") return true;
  if (kind === "name") return tests.includes(named);

  const isInside = (path: string): boolean => path === named || path.startsWith(`${named}/`);
  const inside = files.paths.filter(isInside);
  const hasProduct = inside.some((path) => product.has(path));
  if (isTestHome(claim, files)) return !hasProduct || tests.some(isInside);
  // Code that has tests of its own is product, unless it is itself written for a runner.
  const subjects = testedCode(inside);
  const isHarness = kind === "folder" && subjects.some((path) => tests.includes(path));
  if (hasProduct || (subjects.length > 0 && !isHarness)) return false;
  if (kind === "folder") return tests.some(isInside);
  if (kind === "helper") return inside.some((path) => usedByTests.has(path));

  // Data is opened by a path, which no import shows.
  const mention = new RegExp(`["'\`/]${posix.basename(named)}["'\`/]`);
  const isMentionedIn = (path: string): boolean => mention.test(files.read(path));
  const parent = posix.dirname(named);
  const isNear = (path: string): boolean => parent === "." || path.startsWith(`${parent}/`);
  return tests.some(isMentionedIn) && ![...product].filter(isNear).some(isMentionedIn);
}

/** `test` or `tests` at the top of a project is where its tests live, in whatever form. */
function isTestHome({ kind, named }: Claim, files: SourceFiles): boolean {
  if (kind !== "folder" || !/^tests?$/i.test(posix.basename(named))) return false;
  const parent = posix.dirname(named);
  return parent === "." || MANIFESTS.some((name) => files.has(`${parent}/${name}`));
}

/** The files that have a test beside them, as `parser.ts` has in `parser.test.ts`. */
function testedCode(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return paths.flatMap((path) => {
    const subject = path.replace(/[._](test|spec)(?=\.\w+$)/, "");
    return subject !== path && all.has(subject) ? [subject] : [];
  });
}
