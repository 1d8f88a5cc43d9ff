import { posix } from "node:path";

/** That one file imports another. Both are relative to the package's `src`. */
export interface Edge {
  readonly from: string;
  readonly to: string;
}

/** The imports that lead from a place back to it. */
export type Cycle = readonly Edge[];

/** The file that a relative import names, as an edge. Other imports give none. */
export function edgesOf(from: string, specifiers: readonly string[]): Edge[] {
  return specifiers
    .filter((specifier) => specifier.startsWith("."))
    .map((specifier) => posix.join(posix.dirname(from), specifier).replace(/\.js$/, ".ts"))
    .map((to) => ({ from, to }));
}

/** Cycles between files. */
export function fileCycles(edges: readonly Edge[]): Cycle[] {
  return findCycles(edges, (file) => file);
}

/** Cycles between top-level folders. A file outside them stands for itself, and the index for none. */
export function folderCycles(edges: readonly Edge[]): Cycle[] {
  const crossing = edges.filter(
    ({ from, to }) => folderOf(from) !== folderOf(to) && from !== "index.ts",
  );
  return findCycles(crossing, folderOf);
}

/** The top-level folder of a file, or the file itself if it is in none. */
export function folderOf(file: string): string {
  return file.replace(/\/.*/, "/");
}

/** Short cycles that between them pass through every node that is on any. */
function findCycles(edges: readonly Edge[], nodeOf: (file: string) => string): Cycle[] {
  const leaving = new Map<string, Edge[]>();
  for (const edge of edges) {
    leaving.set(nodeOf(edge.from), [...(leaving.get(nodeOf(edge.from)) ?? []), edge]);
  }
  const shortestThrough = (start: string): Cycle | undefined => {
    // A Map's loop also visits what is added meanwhile, so this is a breadth-first search.
    const routes = new Map<string, Cycle>([[start, []]]);
    for (const [node, route] of routes) {
      for (const edge of leaving.get(node) ?? []) {
        const next = nodeOf(edge.to);
        if (next === start) return [...route, edge];
        if (!routes.has(next)) routes.set(next, [...route, edge]);
      }
    }
    return undefined;
  };

  const shown = new Set<string>();
  return [...leaving.keys()].sort().flatMap((start) => {
    const cycle = shown.has(start) ? undefined : shortestThrough(start);
    for (const { from } of cycle ?? []) shown.add(nodeOf(from));
    return cycle === undefined ? [] : [cycle];
  });
}
