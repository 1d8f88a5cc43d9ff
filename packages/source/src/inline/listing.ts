import type { InlineTest } from "./outline.js";

const STEP = " › ";
const KINDS: readonly string[] = ["test", "doctest", "helper", "import", "group"];

/**
 * Writes a file's inline tests as a text of their own, which has none of its source or prose. So
 * they can be frozen, compared and shown as a test file can. Each has a line that says what and
 * where it is, and then its code, indented.
 */
export function writeListing(tests: readonly InlineTest[]): string {
  return tests
    .map(({ kind, scope, name, text }) => {
      const steps = [kind, ...scope, name].map((step) => step.replace(/[›\r\n]/g, ">"));
      return `${steps.join(STEP)}\n${text.replace(/(?<=^|\n)(?=[^\n])/g, "  ")}\n`;
    })
    .join("");
}

/** The tests that `writeListing` wrote. */
export function readListing(listing: string): InlineTest[] {
  return listing.split(/(?<=\n)(?=[^ \n])/).flatMap((entry) => {
    const [head = "", ...lines] = entry.replace(/\n$/, "").split("\n");
    const [kind = "", ...steps] = head.split(STEP);
    const text = lines.map((line) => line.slice(2)).join("\n");
    const test = { kind, scope: steps.slice(0, -1), name: steps.at(-1) ?? "", text };
    return KINDS.includes(kind) ? [test as InlineTest] : [];
  });
}
