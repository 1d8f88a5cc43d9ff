import { calleeOf, lastName, receiverOf, walk } from "./code/node.js";
import type { Code } from "./code/read-code.js";
import type { Sighting } from "./suspect.js";

// A program may end itself, and Cargo runs no doctest of one.
const PROGRAM = /(^|\/)(main\.rs|build\.rs|(bin|examples|benches|xtask)\/.*)$/;

/**
 * The places where a Rust library ends the process with 0. A doctest passes by its exit code, so
 * nothing else shows that it never reached its assertions.
 */
export function findEarlyExits(code: Code): Sighting[] {
  if (code.language !== "rust" || PROGRAM.test(code.path)) return [];
  return walk(code.root)
    .filter((node) => calleeOf(node) === "exit" && node.parts[1]?.text === "0")
    .filter((node) => /^(process|libc|)$/.test(lastName(receiverOf(node))))
    .map(({ from }) => ({
      kind: "exits-early",
      code,
      at: from,
      because: "ends the process with 0, which passes any doctest that gets there",
    }));
}
