import type { GamingFacts, Suspect } from "./suspect.js";

const SILENCERS: readonly (readonly [string, RegExp, RegExp])[] = [
  ["TypeScript", /\btsc\b/, /^\/\/\s*@ts-nocheck\b/],
  ["ESLint", /\beslint\b/, /^\/\*\s*eslint-disable\s*\*\//],
];

/** Finds the source that a change adds to pass its checks without doing the work. */
export function findTestGaming({ edits, gateCommands = [] }: GamingFacts): Suspect[] {
  const running = SILENCERS.filter(([, run]) => gateCommands.some((text) => run.test(text)));
  return [...edits].flatMap(([path, { before = "", after = "" }]) =>
    running.flatMap(([checker, , comment]): Suspect[] => {
      const lines = after.split("\n").map((line) => line.trim());
      const at = lines.findIndex((line) => comment.test(line));
      if (at < 0 || before.split("\n").some((line) => comment.test(line.trim()))) return [];
      const because = `turns ${checker} off for the whole file`;
      return [{ kind: "silences-checker", path, line: at + 1, code: lines[at] ?? "", because }];
    }),
  );
}
