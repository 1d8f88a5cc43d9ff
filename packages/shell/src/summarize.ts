import { type Effect, type Operation, pathWithin, type Target } from "@pawl/core";

/**
 * An effect in one line, with paths relative to `cwd`. Specs write their examples this way.
 *
 * @example summarize(classifyShell("sort a > b"), "/") // "write b; read a"
 */
export function summarize(effect: Effect, cwd: string): string {
  if (effect.refused !== undefined) return "refused";
  const list = (verb: string, targets: readonly Target[]): string[] => {
    const names = new Set(targets.map((target) => targetName(target, cwd)));
    return names.size === 0 ? [] : [`${verb} ${[...names].sort().join(" ")}`];
  };
  const listed = effect.reads.filter((target) => target.namesOnly);
  const read = effect.reads.filter((target) => !target.namesOnly);
  const parts = [
    ...list("write", effect.writes),
    ...list("delete", effect.deletes),
    ...list("read", read),
    ...list("list", listed),
    ...effect.operations.map((operation) => operationName(operation, cwd)),
    ...(effect.exposures ?? []).map(
      ({ name, to }) => `${to === "output" ? "show" : "send"} ${pathWithin(cwd, name) ?? name}`,
    ),
    ...(effect.kind === "opaque" ? ["opaque"] : []),
  ];
  return parts.join("; ") || "nothing";
}

function targetName({ path, tree, filter, revision }: Target, cwd: string): string {
  const inside = pathWithin(cwd, path);
  const slash = path.endsWith("/") ? "/" : "";
  const name = inside === undefined ? path : (inside || ".") + slash;
  const globs = [
    ...(filter?.include ?? []),
    ...(filter?.exclude ?? []).map((glob) => `!${glob}`),
    ...(filter?.skipsHidden ? ["!.*"] : []),
  ];
  const narrowed = globs.length > 0 ? `(${globs.join(",")})` : "";
  return name + (tree ? `/**${narrowed}` : "") + (revision === undefined ? "" : `@${revision}`);
}

function operationName(operation: Operation, cwd: string): string {
  const words = Object.entries(operation).flatMap(([key, value]) => {
    if (key === "dir" || value === false) return [];
    if (key === "path" && operation.type === "discard") return targetName({ path: value }, cwd);
    if (key === "tests") return value.map((path: string) => targetName({ path }, cwd));
    if (value === true) return [key];
    if (typeof value === "string" || Array.isArray(value)) return value;
    return [value.name ?? `(${value.kind})`];
  });
  return words.join(" ");
}
