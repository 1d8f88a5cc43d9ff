import { escapePattern, pathSet } from "@pawl/core";
import { filterTree, type Tree } from "@pawl/git";
import { hashText } from "../../files/store.js";
import { findGateCommands, findGateFiles } from "../definition/find-gate-files.js";
import { declaresTests, findTestFiles } from "../held-out/test-files.js";
import type { Oracle, TaskTerms } from "../oracle.js";

/** An oracle that also runs a task's gates, with their files frozen. No other oracle finds its receipts. */
export function oracleOfTask(oracle: Oracle, task: TaskTerms): Oracle {
  const { source, frozen } = oracle.basis();
  const isDefinition = pathSet(findTaskFiles(oracle, task)).has;
  const isAdded = (path: string): boolean => isDefinition(path) && !oracle.isFrozen(path);
  // The person's version wins over that of work which this builds on.
  const files = filterTree(new Map([...task.start.files, ...source]), isAdded);
  const basis = { ...oracle.basis(), frozen: new Map([...frozen, ...files]) };
  const { own, kept, others, start } = task;
  return {
    ...oracle,
    task,
    digest: hashText(JSON.stringify([oracle.digest, own, kept, others, start.tree])),
    basis: () => basis,
    isFrozen: (path) => oracle.isFrozen(path) || isDefinition(path),
    definesGate: (path) => oracle.definesGate(path) || isDefinition(path),
  };
}

/** Patterns for the files that define a task's gates, and for the tests that those name. */
export function findTaskFiles(oracle: Oracle, { own, kept, start }: TaskTerms): string[] {
  const tree = new Map([...start.files, ...oracle.basis().source]);
  return [...(own === undefined ? [] : [own]), ...kept].flatMap((command) => {
    const named = filterTree(tree, namedBy(command, tree));
    const tests = [...findTestFiles(filterTree(named, (path) => !oracle.isFrozen(path)))]
      // These hold their tests beside the code under test.
      .filter(([path, text]) => declaresTests(path, text) && !path.endsWith(".rs"))
      .map(([path]) => escapePattern(path));
    return [
      ...tests,
      ...findGateFiles(tree, {
        safety: oracle.settings.safety ?? {},
        gate: { iteration: command },
      }),
    ];
  });
}

/** Tells the paths that a command or its scripts name, by themselves, their folder or a glob. */
export function namedBy(command: string, tree: Tree): (path: string) => boolean {
  const words = findGateCommands(tree, { gate: { iteration: command } })
    .flatMap((line) => line.match(/[\p{L}\p{N}_.*/@-]+/gu) ?? [])
    .map((word) => word.replace(/^\.\//, ""))
    .filter((word) => /^[^-/]/.test(word) && /[\p{L}\p{N}]/u.test(word) && !word.includes(".."));
  return pathSet(words).has;
}

/** An item's gate as one of the oracle's. It is held out if the only files that it names are. */
export function asGate(
  oracle: Oracle,
  command: string,
): { readonly oracle: Oracle; readonly gate: "iteration" | "acceptance" } {
  const { settings } = oracle;
  const { frozen } = oracle.basis();
  const tests = [...findTestFiles(filterTree(frozen, namedBy(command, frozen))).keys()];
  const gate = tests.length > 0 && tests.every(oracle.isHeldOut) ? "acceptance" : "iteration";
  // A person who listed the item's tests as failing still wants them to pass.
  const gates = { ...settings.gate, [gate]: command, known_failing: [] };
  return { oracle: { ...oracle, task: undefined, settings: { ...settings, gate: gates } }, gate };
}
