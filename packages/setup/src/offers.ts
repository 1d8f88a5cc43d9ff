import { isTestFile, pathSet } from "@pawl/core";
import { claimsOn } from "@pawl/source";
import { listSome, quote } from "@pawl/text";
import { addItems, addKey, type Key, readKey, removeItem, renameKey } from "./edit-config.js";
import { stringsIn } from "./package-json.js";
import { readSourceFiles } from "./source-files.js";
import { findSuite } from "./suites/find-suite.js";
import type { Suite } from "./suites/suite.js";
import { findTests } from "./tests/find-tests.js";

/** A change to a config that `pawl init` makes if a person agrees. */
export type Offer =
  | ({ readonly kind: "gate" } & Suite)
  | { readonly kind: "test-paths"; readonly from: Lock; readonly patterns: readonly string[] }
  | { readonly kind: "known-failing"; readonly tests: readonly string[] };

const LOCKS = ["append_only_paths", "protected_paths"] as const;
type Lock = (typeof LOCKS)[number];

const GATE: Key = ["gate", "iteration"];
const TEST_PATHS: Key = ["safety", "test_paths"];
export const SETUP: Key = ["workspace", "setup"];

/** What a valid config lacks: a gate, or `test_paths` in place of a lock on its tests. */
export function findOffers(root: string, text: string): Offer[] {
  const [hasGate, hasTestPaths] = [GATE, TEST_PATHS].map((key) => readKey(text, key) !== undefined);
  if (hasGate && hasTestPaths) return [];
  const files = readSourceFiles(root);
  const tests = new Set(findTests(files).files);
  const suite = hasGate ? undefined : findSuite(files, [...tests]);
  const setup = readKey(text, SETUP) === undefined ? suite?.setup : undefined;
  const gate: Offer[] = suite === undefined ? [] : [{ kind: "gate", gate: suite.gate, setup }];
  // With no gate to judge an edit, `test_paths` would free nothing.
  if (hasTestPaths || (!hasGate && suite === undefined)) return gate;

  // A lock on anything else, such as migrations or fixtures alone, is there for its own reasons.
  const coversOnlyTests = (pattern: string): boolean => {
    const covered = files.paths.filter(pathSet([pattern]).has);
    if (covered.length === 0) return isNamedForTests(pattern);
    const isOfTests = covered.some(isTestFile) || isNamedForTests(pattern);
    return isOfTests && covered.every((path) => tests.has(path));
  };
  const switches = LOCKS.flatMap((from): Offer[] => {
    const listed = stringsIn(readKey(text, ["safety", from]));
    const patterns = listed.filter((each) => !/^[!/~]/.test(each) && coversOnlyTests(each));
    return patterns.length === 0 ? [] : [{ kind: "test-paths", from, patterns }];
  });
  // Whoever has tests under both lists has chosen which of them to lock.
  return [...gate, ...switches.slice(0, 1)];
}

/** The config's text with the change made. Its comments and line endings stay. */
export function acceptOffer(text: string, offer: Offer): string {
  if (offer.kind === "known-failing") return addItems(text, ["gate", "known_failing"], offer.tests);
  if (offer.kind === "gate") {
    const gated = addKey(text, GATE, offer.gate);
    return offer.setup === undefined ? gated : addKey(gated, SETUP, offer.setup);
  }
  const { from, patterns } = offer;
  const lock: Key = ["safety", from];
  const kept = stringsIn(readKey(text, lock)).filter((each) => !patterns.includes(each));
  if (kept.length === 0) return renameKey(text, lock, TEST_PATHS[1]);
  // An exception stays where it is too, since one in `protected_paths` also frees a gate's file.
  const exceptions = kept.filter((each) => each.startsWith("!"));
  const unlocked = patterns.reduce((edited, pattern) => removeItem(edited, lock, pattern), text);
  return addKey(unlocked, TEST_PATHS, [...patterns, ...exceptions]);
}

/** Why an offer is made, and the edit that it stands for. */
export function describeOffer(offer: Offer): { readonly why: string; readonly edit: string } {
  if (offer.kind === "known-failing") {
    return {
      why: "A test that fails now is taken for the task, and must pass before work is done",
      edit: `excuse ${offer.tests.length === 1 ? "it" : "them"} in \`known_failing\` under [gate]`,
    };
  }
  if (offer.kind === "gate") {
    const set = (name: string, value: string): string =>
      quote(`${name} = ${JSON.stringify(value)}`);
    const setup = offer.setup ? ` and ${set("setup", offer.setup)} under [workspace]` : "";
    return {
      why: "No gate runs the project's tests",
      edit: `set ${set("iteration", offer.gate)} under [gate]${setup}`,
    };
  }
  return {
    why: "The agent cannot edit a test, even to add a case. Under `test_paths` it can, and the frozen version still judges",
    edit: `move ${listSome(offer.patterns.map(quote)).join(", ")} from \`${offer.from}\` to \`test_paths\``,
  };
}

/** Whether a pattern says that it is for tests, whatever it matches today. */
function isNamedForTests(pattern: string): boolean {
  const example = pattern.replace(/\.\*$/, ".js").replace(/\*+/g, "a");
  const last = [example, `${example.replace(/\/$/, "")}/a`].flatMap(claimsOn).at(-1);
  return last !== undefined && last.kind !== "fixtures" && last.kind !== "helper";
}
