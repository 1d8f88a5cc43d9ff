import { expandGlob } from "../bash/globs.js";
import { inheritedSecret } from "../flow/variables.js";
import { baseName, folderName, joinPath, pathFrom } from "../path-names.js";
import { makeFolder, remove } from "../programs/file-changers.js";
import { copy, linkSymbolically, move } from "../programs/transfer.js";
import { marksOfAll } from "../stream.js";
import { ANY_BELOW, isKnown, UNKNOWN, unknownFrom } from "../unknown.js";
import type { Invocation } from "./invocation.js";
import {
  choicesOf,
  combine,
  fillIn,
  isEnvironment,
  itemsOf,
  listValue,
  pairsOf,
  textValue,
  UNKNOWN_VALUE,
  type Value,
  valuesOf,
} from "./values.js";

/** What library functions do, whatever each language calls them. */
export const ACTIONS = {
  open: (use: Invocation): Value => {
    const mode = use.named.get("mode") ?? use.args[1];
    const writes =
      mode?.type === "name"
        ? /O_(?:WRONLY|RDWR|CREAT|TRUNC)/.test(mode.name)
        : /^[rbt]*[wax+]/.test(choicesOf(mode)[0] ?? "");
    if (/^[bt]*a/.test(choicesOf(mode)[0] ?? ""))
      eachPicked(use, (path) => use.call.write(path, { fate: "kept" }));
    else ACTIONS[writes ? "write" : "read"](use);
    // An opened archive stands for its path, so that `extractall` knows which it is.
    return /^(?:zip|tar)file/.test(use.name)
      ? textValue(choicesOf(use.args[0]), true)
      : UNKNOWN_VALUE;
  },
  openWithFlags: (use: Invocation): Value => ACTIONS.open({ ...use, args: use.args.slice(1) }),
  openWithMode: ({ call, args }: Invocation) => {
    for (const text of combine(args.slice(1, 3), (mode, path) => `${mode.split(":")[0]}${path}`)) {
      const [, mode = "", path = ""] = /^\s*(\+?[<>]*)\s*(.*)$/s.exec(text) ?? [];
      if (/[+>]/.test(mode)) call.write(path);
      else call.read(path);
    }
    return UNKNOWN_VALUE;
  },
  write: (use: Invocation): Value => eachPicked(use, (path) => use.call.write(path)),
  writeRest: (use: Invocation) =>
    eachPicked({ ...use, args: use.args.slice(1) }, (path) => use.call.change(path)),
  read: (use: Invocation): Value => each(use, (path) => use.call.read(path)),
  remove: (use: Invocation) => {
    const args = use.dialect === "perl" || use.dialect === "ruby" ? use.args : use.args.slice(0, 1);
    for (const arg of args)
      eachPicked({ ...use, args: [arg] }, (path) => remove(use.call, path, false));
    return UNKNOWN_VALUE;
  },
  removeTree: (use: Invocation) => eachPicked(use, (path) => remove(use.call, path, true)),
  makeFolder: (use: Invocation) => each(use, (path) => makeFolder(use.call, path)),
  copy: (use: Invocation) =>
    eachPair(use, true, (from, to) => {
      use.call.read(from);
      copy(use.call, { from, to }, { recursive: false });
    }),
  copyTree: (use: Invocation) =>
    eachPair(use, false, (from, to) => {
      use.call.readTree(from);
      // Of a copy over the whole project, only a check afterwards can tell what a filter let through.
      const picks = use.named.has("ignore") || use.named.has("filter");
      if (!picks || use.call.path(to)?.replace(/\/\.?$/, "") !== use.call.dir)
        copy(use.call, { from, to }, { recursive: true });
    }),
  move: (use: Invocation) => eachPair(use, true, (from, to) => move(use.call, { from, to })),
  link: (use: Invocation) =>
    eachPair(use, false, (from, to) => linkSymbolically(use.call, { from, to }, false)),
  editInPlace: (use: Invocation): Value => {
    const flag = use.named.get("inplace");
    const isOff = flag === undefined || (flag.type === "name" && flag.name === "False");
    return ACTIONS[isOff ? "read" : "write"](use);
  },
  /** The file, or the folder to make one in, is a named argument. */
  writeNamed: (use: Invocation): Value => {
    const folders = choicesOf(use.named.get("dir")).filter(isKnown);
    const isKept = use.name.endsWith("mkstemp") || use.named.has("delete");
    const made = textValue(isKept ? folders.map((folder) => joinPath(folder, UNKNOWN)) : []);
    return ACTIONS.write({ ...use, args: [use.named.get("filename") ?? made] });
  },
  beside: ({ args: [path = UNKNOWN_VALUE, base = UNKNOWN_VALUE] }: Invocation) =>
    textValue(
      combine([base, path], (file, name) =>
        file === UNKNOWN ? file : pathFrom(folderName(file), name),
      ),
    ),
  run,
  changeFolder: ({ call, args }: Invocation) => {
    call.changeFolder(choicesOf(args[0])[0]);
    return UNKNOWN_VALUE;
  },
  path: ({ args }: Invocation) =>
    textValue(args.length === 0 ? ["."] : combine(args, pathFrom), true),
  // Going through the environment gives its names.
  same: ({ args: [value = UNKNOWN_VALUE] }: Invocation) =>
    isEnvironment(value) ? UNKNOWN_VALUE : value,
  here: () => textValue(["."], true),
  parent: ({ args }: Invocation) => textValue(choicesOf(args[0]).map(folderName), true),
  parents: ({ args }: Invocation) => {
    const [path = UNKNOWN] = choicesOf(args[0]);
    return listValue(
      [1, 2, 3, 4].map((up) => path.split("/").slice(0, -up).join("/") || UNKNOWN),
      true,
    );
  },
  home: ({ args, call }: Invocation) => {
    const home = call.walk.options.home ?? UNKNOWN;
    return textValue(
      (args[0] ? choicesOf(args[0]) : ["~"]).map((path) => path.replace(/^~(?=\/|$)/, () => home)),
      true,
    );
  },
  first: ({ args }: Invocation) => itemsOf(args[0])[0] ?? UNKNOWN_VALUE,
  split: ({ args: [text, separator] }: Invocation) => {
    const [whole = UNKNOWN, other] = choicesOf(text);
    const parts = whole.split(separator === undefined ? /\s+/ : (choicesOf(separator)[0] ?? ""));
    return isKnown(whole) && other === undefined ? listValue(parts) : UNKNOWN_VALUE;
  },
  join: ({ args, dialect }: Invocation) => {
    const [separator, list] = dialect === "python" ? args : [args[1] ?? textValue([","]), args[0]];
    const between = choicesOf(separator)[0];
    return list?.type === "list"
      ? textValue(combine(list.items, (a, b) => a + between + b))
      : UNKNOWN_VALUE;
  },
  glob: ({ call, args, name, receiver, listing }: Invocation) => {
    const shell = call.shell.fork();
    shell.settings = ["globstar", "nullglob"];
    const between = name === ".rglob" ? "/**/" : "/";
    const [pattern = ""] = receiver ? combine(args, (a, b) => a + between + b) : choicesOf(args[0]);
    const paths = expandGlob(pattern, shell);
    if (/^(?:\.\/)?\*/.test(pattern)) for (const path of paths) listing.everywhere.add(path);
    listing.passesOver = false;
    return listValue(paths, receiver !== undefined);
  },
  list: ({ call, args, receiver }: Invocation) => {
    const [folder = UNKNOWN] = choicesOf(args[0]);
    const entries = call.walk.files.list(call.path(folder) ?? UNKNOWN) ?? [{ name: UNKNOWN }];
    return listValue(
      entries.map(({ name }) => (receiver ? joinPath(folder, name) : name)),
      receiver !== undefined,
    );
  },
  // One row stands for them all: some folder below the top, with some names in it.
  walk: ({ args, listing }: Invocation): Value => {
    listing.walks = true;
    listing.passesOver = false;
    const names = listValue([UNKNOWN]);
    return {
      type: "list",
      items: [{ type: "list", items: [args[0] ?? UNKNOWN_VALUE, names, names] }],
    };
  },
  items: ({ args: [table] }: Invocation) => pairsOf(itemsOf(table), valuesOf(table)),
  values: ({ args }: Invocation): Value => ({ type: "list", items: valuesOf(args[0]) }),
  numbered: ({ args }: Invocation) =>
    pairsOf(
      itemsOf(args[0]).map(() => UNKNOWN_VALUE),
      itemsOf(args[0]),
    ),
  slice: ({ args: [list, start, end] }: Invocation): Value => {
    const from = Number(choicesOf(start)[0]);
    return from >= 0 && list?.type === "list" && end === undefined
      ? { type: "list", items: list.items.slice(from) }
      : UNKNOWN_VALUE;
  },
  replace: ({ args: [text, old, fresh, count], dialect }: Invocation) => {
    const [from = UNKNOWN, to = UNKNOWN] = [old, fresh].map((value) => choicesOf(value)[0]);
    const isShort = (each: string): boolean =>
      isKnown(each + from) && each.length + to.length < 300;
    const method = dialect === "python" && count === undefined ? "replaceAll" : "replace";
    return textValue(
      choicesOf(text).map((each) => (isShort(each) ? each[method](from, () => to) : UNKNOWN)),
    );
  },
  download: (use: Invocation): Value => ACTIONS.write({ ...use, args: use.args.slice(1) }),
  format: ({ args: [template = UNKNOWN_VALUE, ...values] }: Invocation) =>
    fillIn(template, /\{\d?\}/, values),
  sibling: ({ args, name }: Invocation) => {
    const dropped = name === ".with_name" ? /[^/]{0,255}$/ : /(?:\.[^./]{0,255})?$/;
    return textValue(
      combine(args, (path, ending) => path.replace(dropped, () => ending)),
      true,
    );
  },
  extract: (use: Invocation) => {
    const isOne = use.name === ".extract";
    const into = use.args[isOne ? 2 : 1] ?? use.named.get("path") ?? use.named.get("extract_dir");
    const [folder = "."] = into === undefined ? [] : choicesOf(into);
    const chosen = isOne ? use.args[1] : use.named.get("members");
    const members = chosen === undefined ? [] : choicesOf(chosen);
    if (!members.every(isKnown)) return UNKNOWN_VALUE;
    return each(use, (archive) => use.call.exec(["tar", "-xf", archive, "-C", folder, ...members]));
  },
  variable: ({ call, args }: Invocation) => {
    const [name = ""] = choicesOf(args[0]);
    const value = call.shell.value(name) ?? inheritedSecret(call.walk, name);
    return textValue([value ?? choicesOf(args[1])[0] ?? UNKNOWN]);
  },
  evaluate: (use: Invocation) =>
    each(use, (source) => use.call.walk.nested(() => use.scan(source))),
  load: ({ call, args }: Invocation): Value => {
    const [name = ""] = choicesOf(args[0]);
    if (/^[./]/.test(name)) call.read(name);
    return { type: "name", name: name.replace(/^node:/, "") };
  },
};

function each({ call, args, named }: Invocation, act: (path: string) => void): Value {
  const value = args[0] ?? [...named].find(([name]) => /^(?:file|path)/.test(name))?.[1];
  for (const path of choicesOf(value)) {
    if (path === unknownFrom(path) || /^\d$/.test(path)) continue;
    call.walk.step();
    act(path);
  }
  return UNKNOWN_VALUE;
}

/** Most files of a project are not picked, and only a check afterwards can tell which were. */
function eachPicked(use: Invocation, change: (path: string) => void): Value {
  const { everywhere, passesOver } = use.listing;
  return each(use, (path) => {
    const isAnywhere = everywhere.has(path) || path.startsWith(`./${ANY_BELOW}`);
    if (!isAnywhere || !passesOver) change(path);
  });
}

function eachPair(
  use: Invocation,
  entersFolder: boolean,
  act: (from: string, to: string) => void,
): Value {
  const { call, args, named } = use;
  const targets = choicesOf(args[1] ?? named.get("dst"));
  for (const [at, from] of choicesOf(args[0] ?? named.get("src")).entries()) {
    const to = targets[at] ?? targets[0] ?? UNKNOWN;
    call.walk.step();
    act(from, entersFolder && call.kind(to) === "folder" ? joinPath(to, baseName(from)) : to);
  }
  return UNKNOWN_VALUE;
}

function run({ call, name, args, named, dialect, listing }: Invocation): Value {
  const { shell } = call;
  const [first, second] = args;
  listing.ranProgram = true;
  call.changeFolder(named.has("cwd") ? choicesOf(named.get("cwd"))[0] : undefined);
  const captures =
    /check_output|getoutput|popen|shell_exec/.test(name) ||
    dialect === "javascript" ||
    named.has("capture_output") ||
    named.has("stdout");
  if (captures && !named.has("stdio")) {
    call.shell = call.shell.fork();
    call.shell.stdout = [];
  }
  const { stdout } = call.shell;
  const spread = args.length > 1 && (dialect === "perl" || dialect === "ruby");
  if (first?.type === "list" || second?.type === "list" || spread) {
    call.exec(
      args
        .slice(0, spread ? undefined : 2)
        .flatMap((arg) => (arg.type === "name" ? [] : choicesOf(arg))),
    );
  } else for (const source of choicesOf(first)) call.script(source);
  call.shell = shell;
  return textValue([UNKNOWN + (stdout === shell.stdout ? "" : marksOfAll(stdout))]);
}
