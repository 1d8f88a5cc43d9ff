import { existsSync, readlinkSync } from "node:fs";
import { dirname } from "node:path";
import type { Confinement, Launch } from "../confinement.js";
import { realPath, targetOf } from "../paths.js";
import { foldersNamedBy, toolsInTmp } from "./shared-tmp.js";
import { findSockets, type MountTable, overlaysFor, readMountTable } from "./sockets.js";

/** Where overlays have been seen to work. Besides discarding writes, they cut off sockets. */
export type Overlays = "everywhere" | "discarded" | "nowhere";

/** Files that stand in for others: the name of each in `folder`, by the path that it replaces. */
export interface Copies {
  readonly folder: string;
  readonly names: ReadonlyMap<string, string>;
}

type Rule =
  | { readonly kind: "read" | "write" | "discard" | "socket" | "hide" | "dev" | "proc" }
  | { readonly kind: "replace" | "copy"; readonly from: string };

/** One rule for each real path. */
type Rules = ReadonlyMap<string, Rule>;

interface Machine {
  readonly rules: Rules;
  readonly overlays: Overlays;
  readonly table: MountTable;
}

interface Mount {
  readonly at: string;
  readonly args: readonly string[];
  /** Whether the sockets below it cannot be reached, or are meant to be. */
  readonly settlesSockets: boolean;
}

const COPIES = "/dev/pawl";

/** The arguments that lay out a command's files. Outer paths come first, so that inner ones cover them. */
export function mountsFor(
  confinement: Confinement,
  launch: Launch,
  overlays: Overlays,
  copies: Copies,
): { args: string[]; paths: string[] } {
  const rules = rulesFor(confinement, launch, overlays);
  const links = new Map(
    (confinement.links ?? [])
      .filter((at) => isHidden(rules, dirname(at)) && existsSync(at))
      .map((at) => [at, readlinkSync(at)]),
  );
  for (const [at, name] of copies.names) {
    // Tools save their settings by renaming a new file, which a link allows and a mount does not.
    if (isHidden(rules, dirname(at))) {
      rules.delete(at);
      links.set(at, `${COPIES}/${name}`);
    } else rules.set(realPath(at), { kind: "copy", from: `${copies.folder}/${name}` });
  }

  const machine = { rules, overlays, table: readMountTable() };
  const mounts = [...rules].flatMap(([at, rule]) => mountsOf(at, rule, machine));
  const byPath = new Map(mounts.map((mount) => [mount.at, mount]));
  const reachable = findSockets(machine.table, (path) => !innermost(byPath, path)?.settlesSockets);
  const covers = reachable.filter((at) => !rules.has(at)).map(cover);
  const { HOME, XDG_RUNTIME_DIR } = launch.env;
  const expected = [HOME, XDG_RUNTIME_DIR].flatMap((at) =>
    at && existsSync(at) ? realPath(at) : [],
  );
  const overlaid = mounts.filter(({ args }) => args.includes("--tmp-overlay"));
  const args = [
    ...[...mounts, ...covers]
      .sort((a, b) => depthOf(a.at) - depthOf(b.at))
      .flatMap(({ args }) => args),
    ...expected.filter((at) => isHidden(rules, at)).flatMap((at) => ["--dir", at]),
    ...["--bind", copies.folder, COPIES],
    ...[...links].flatMap(([at, target]) => ["--symlink", target, at]),
    ...overlaid
      .filter(({ at }) => innermost(rules, at)?.kind === "read")
      .flatMap(({ at }) => ["--remount-ro", at]),
  ];
  return { args, paths: [...mounts, ...covers].map(({ at }) => at) };
}

/** For one path, the stricter rule comes last, and counts. */
function rulesFor(confinement: Confinement, launch: Launch, overlays: Overlays): Map<string, Rule> {
  const { writable, readOnly = [], hidden = [], discarded = [], replaced = {} } = confinement;
  const rules = new Map<string, Rule>();
  const add = (paths: readonly string[], rule: Rule): void => {
    // bubblewrap mounts on neither a symlink nor a path that is missing.
    for (const path of paths) if (existsSync(path)) rules.set(realPath(path), rule);
  };
  add(["/"], { kind: "read" });
  add(["/dev"], { kind: "dev" });
  add(["/proc"], { kind: "proc" });
  add(["/tmp"], { kind: "hide" });
  add(overlays === "nowhere" ? [] : foldersNamedBy(launch.argv), { kind: "discard" });
  add(toolsInTmp(launch.env), { kind: "read" });
  add(writable, { kind: "write" });
  add(
    discarded.filter((path) => realPath(path) !== "/"),
    { kind: "discard" },
  );
  add(readOnly, { kind: "read" });
  add(
    (confinement.sockets ?? []).filter((path) => rules.get(realPath(path))?.kind !== "write"),
    { kind: "socket" },
  );
  for (const [path, from] of Object.entries(replaced)) add([path], { kind: "replace", from });
  add(hidden, { kind: "hide" });
  // To cover what is already out of sight would give its name away.
  for (const [at, { kind }] of rules)
    if (kind === "hide" && at !== "/" && isHidden(rules, dirname(at))) rules.delete(at);
  return rules;
}

function mountsOf(at: string, rule: Rule, { rules, overlays, table }: Machine): Mount[] {
  const mount = (settlesSockets: boolean, ...args: string[]): Mount => ({
    at,
    args: [...args, at],
    settlesSockets,
  });
  switch (rule.kind) {
    case "dev":
    case "proc":
      return [mount(true, `--${rule.kind}`)];
    case "hide":
      return [cover(at)];
    case "socket":
      return [mount(true, "--ro-bind", at)];
    case "copy":
      return [mount(true, "--bind", rule.from)];
    case "replace":
      return [mount(true, "--ro-bind", rule.from)];
    case "write":
      return [mount(false, "--bind", at)];
    case "read":
    case "discard": {
      const isWanted =
        rule.kind === "discard"
          ? overlays !== "nowhere"
          : overlays === "everywhere" && innermost(rules, dirname(at))?.kind !== "write";
      const search = { table, anyType: rule.kind === "discard", skip: rules };
      const folders = isWanted ? overlaysFor(at, search) : [];
      const whole = folders.includes(at) ? [] : [mount(false, "--ro-bind", at)];
      return [...whole, ...folders.map(overlay)];
    }
  }
}

function overlay(at: string): Mount {
  return { at, args: ["--overlay-src", at, "--tmp-overlay", at], settlesSockets: true };
}

function cover(at: string): Mount {
  const args = targetOf(at)?.isDirectory() ? ["--tmpfs", at] : ["--ro-bind", "/dev/null", at];
  return { at, args, settlesSockets: true };
}

function isHidden(rules: Rules, path: string): boolean {
  return innermost(rules, path)?.kind === "hide";
}

function innermost<T>(byPath: ReadonlyMap<string, T>, path: string): T | undefined {
  return byPath.get(path) ?? (path === "/" ? undefined : innermost(byPath, dirname(path)));
}

function depthOf(path: string): number {
  return path === "/" ? 0 : path.split("/").length;
}
