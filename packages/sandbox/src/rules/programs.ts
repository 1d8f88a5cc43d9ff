import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expandHome } from "@pawl/core";
import { entriesOf, isProgram, isWithin, readStart, realPath, targetOf } from "../paths.js";
import { type Homes, pathsIn } from "./homes.js";

// A toolchain can be anywhere, and so can a project with a `bin` folder on the PATH. So of a folder
// that is not known, only what looks like a program's own files is shown.

const CODE_FOLDER =
  /^(\.?s?bin|condabin|shims|lib(32|64|exec)?|include|share|dist|node_modules|versions|plugins|Frameworks)$/;
const CODE_FILE = /\.([cm]?[jt]s|py|rb|pl|jar|wasm|node|dylib|so(\.\d+)*)$|^package\.json$/;
const SCRIPT = /\.(ba|z)?sh$/;
/** Only an installation has one of these: of Python, conda, Java, Go, Flutter, Zig or Emscripten. */
const MARKS = [
  ...["pyvenv.cfg", "conda-meta", "lib/modules", "pkg/tool"],
  ...["bin/flutter", "lib/std/std.zig", "emsdk.py"],
];
const VERSION = /(^|[-_v])\d+\.\d+/;
const NAMES_AN_INSTALL = /_(HOME|ROOT|PREFIX|INSTALL)$|^VIRTUAL_ENV$/;
const NAMES_LIBRARIES = /^((DY)?LD_LIBRARY|PKG_CONFIG|NODE|LIBRARY|C)_?PATH$/;
const SYSTEM_PROGRAMS = /^(\/usr)?\/s?bin$|^\/(mnt\/[a-z]|nix\/store)\//;
const MAX_SCRIPT_BYTES = 4096;

/** What a command may start, besides the programs on its PATH. */
export interface ProgramSearch {
  /** Files of code, or folders of them. */
  readonly programs: readonly string[];
  /** Folders that are shown whole already. */
  readonly known: readonly string[];
}

/** The paths that the programs in reach of a command need: their links, interpreters and installs. */
export function programPaths(homes: Homes, { programs, known }: ProgramSearch): string[] {
  const found = new Set<string>();
  const [followed, opened] = [new Set<string>(), new Set<string>()];
  const isUnknown = (path: string): boolean =>
    isWithin(homes.hidden, path) && !isWithin(known, path);

  const open = (folder: string): void => {
    if (opened.has(folder) || !isUnknown(folder)) return;
    opened.add(folder);
    for (const path of installIn(homes, folder)) found.add(path);
    for (const path of interpretersOf(folder)) follow(path);
  };
  const follow = (path: string): void => {
    const real = realPath(path);
    found.add(path);
    if (followed.has(real)) return;
    followed.add(real);
    for (const folder of foldersAround(homes, real)) open(folder);
    for (const next of startedBy(real, homes.home)) follow(next);
  };

  for (const folder of new Set(pathsIn(homes.env.PATH))) {
    const real = realPath(folder);
    if (isBin(real) && !existsSync(`${real}/.git`)) found.add(folder);
    if (SYSTEM_PROGRAMS.test(real)) continue;
    // Every program of a virtualenv may be a link that leads out of it.
    if (existsSync(`${real}/../pyvenv.cfg`)) open(dirname(real));
    for (const { path } of entriesOf(folder)) if (isProgram(path)) follow(path);
  }
  for (const path of programs) {
    if (!targetOf(path)?.isDirectory()) follow(path);
    else for (const folder of foldersAround(homes, `${realPath(path)}/.`)) open(folder);
  }
  for (const [name, value] of Object.entries(homes.env)) {
    if (NAMES_AN_INSTALL.test(name))
      for (const path of pathsIn(value)) if (existsSync(`${path}/bin`)) open(realPath(path));
    if (NAMES_LIBRARIES.test(name)) for (const path of pathsIn(value)) open(realPath(path));
  }
  return [...found];
}

/** The programs and files of code that a command line or a script names by their whole path. */
export function programsNamedIn(text: string, home: string): string[] {
  const spelt = text.replace(/"?\$(HOME\b|\{HOME\})"?(?=\/)/g, "~");
  const quoted = [...spelt.matchAll(/["'](~?\/[^"'\n]+)["']/g)].map(([, path = ""]) => path);
  const bare = spelt.match(/(?<![\w.$})/-])~?\/[^\s"'`;|&<>():]+/g) ?? [];
  return [...new Set([...quoted, ...bare])]
    .map((path) => expandHome(path, home))
    .filter((path) => isProgram(path) || (isCode(path) && targetOf(path)?.isFile()));
}

/** The Python that a virtualenv was made from. */
export function interpretersOf(folder: string): string[] {
  const home = /^home *= *(.+?)\s*$/m.exec(
    readStart(`${folder}/pyvenv.cfg`, MAX_SCRIPT_BYTES),
  )?.[1];
  if (home === undefined) return [];
  return [`${folder}/bin/python`, `${home}/python3`, `${home}/python`].filter(isProgram);
}

/** A script's interpreter, and what a wrapper starts. What it sources may well be a file of secrets. */
function startedBy(path: string, home: string): string[] {
  const text = readStart(path, MAX_SCRIPT_BYTES);
  if (!text.startsWith("#!")) return [];
  return programsNamedIn(text.replace(/(^|[\s;&])(\.|source) +\S+/g, ""), home);
}

/** The folders that may be the install of a file. */
function foldersAround(homes: Homes, file: string): string[] {
  const packages = /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
  if (packages !== undefined) return [packages];
  const folder = dirname(file);
  if (!CODE_FOLDER.test(basename(folder)) || homes.shared.includes(folder)) return [folder];
  return [folder, dirname(folder)];
}

/** What to show of a folder that holds a program. */
function installIn(homes: Homes, folder: string): string[] {
  if (homes.shared.includes(folder)) return [];
  const has = (path: string): boolean => existsSync(join(folder, path));
  const isRelease = VERSION.test(basename(folder)) && has("lib");
  const isCodeOnly = isRelease || CODE_FOLDER.test(basename(folder));
  if (MARKS.some(has) || (isCodeOnly && !has(".git"))) return [folder];
  const isNeeded = (path: string, name: string): boolean =>
    targetOf(path)?.isDirectory()
      ? CODE_FOLDER.test(name) && !existsSync(`${path}/.git`)
      : !name.startsWith(".") && (isCode(name) || isProgram(path));
  return entriesOf(folder).flatMap(({ path, name }) => (isNeeded(path, name) ? path : []));
}

function isCode(path: string): boolean {
  return CODE_FILE.test(basename(path)) || SCRIPT.test(path);
}

function isBin(folder: string): boolean {
  return /^(\.?s?bin|shims)$/.test(basename(folder));
}
