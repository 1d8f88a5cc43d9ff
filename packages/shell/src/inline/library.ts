import { ACTIONS } from "./actions.js";
import type { Invocation } from "./invocation.js";
import { QUESTIONS } from "./questions.js";
import type { Dialect } from "./tokens.js";
import { UNKNOWN_VALUE, type Value } from "./values.js";

type Action = keyof typeof ACTIONS | keyof typeof QUESTIONS;

/** The functions of each language, by what they do. */
const LIBRARIES: Readonly<Record<Dialect, Partial<Record<Action, string>>>> = {
  python: {
    open: "open io.open codecs.open os.open gzip.open bz2.open tarfile.open zipfile.ZipFile io.FileIO .open",
    write: `os.truncate os.chmod os.chown os.utime os.mknod .write_text .write_bytes .touch .chmod
      .symlink_to .hardlink_to logging.FileHandler numpy.save numpy.savetxt`,
    read: ".read_text .read_bytes runpy.run_path",
    remove: "os.remove os.unlink os.rmdir os.removedirs .unlink .rmdir",
    removeTree: "shutil.rmtree",
    makeFolder: "os.mkdir os.makedirs .mkdir",
    copy: "shutil.copy shutil.copy2 shutil.copyfile os.link",
    copyTree: "shutil.copytree",
    move: "os.rename os.replace os.renames shutil.move .rename .replace",
    link: "os.symlink",
    editInPlace: "fileinput.input fileinput.FileInput",
    run: `os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.check_output
      subprocess.Popen subprocess.getoutput`,
    changeFolder: "os.chdir",
    path: "Path pathlib.Path pathlib.PurePath pathlib.PosixPath os.path.join .joinpath",
    same: "str sorted list set tuple .keys .as_posix os.path.abspath os.path.realpath os.path.normpath os.fspath .resolve .absolute",
    here: "os.getcwd Path.cwd pathlib.Path.cwd",
    parent: "os.path.dirname .parent",
    parents: ".parents",
    home: "os.path.expanduser .expanduser Path.home pathlib.Path.home",
    first: "next",
    split: ".split shlex.split",
    join: ".join",
    glob: "glob.glob glob.iglob .glob .rglob",
    list: "os.listdir .iterdir",
    walk: "os.walk",
    format: ".format",
    items: ".items",
    values: ".values",
    numbered: "enumerate",
    download: "urllib.request.urlretrieve",
    sibling: ".with_suffix .with_name",
    extract: ".extract .extractall shutil.unpack_archive",
    variable: "os.getenv os.environ.get",
    load: "__import__ importlib.import_module",
    evaluate: "exec eval",
    writeNamed: "logging.basicConfig tempfile.mkstemp tempfile.NamedTemporaryFile",
    exists: "os.path.exists os.path.isfile os.path.isdir .exists .is_file .is_dir",
    hasPart: ".startswith .endswith",
    matches: "re.search re.match",
    namePart: "os.path.basename .name .stem .suffix",
    parts: ".parts",
  },
  javascript: {
    open: "open",
    write: `writeFile appendFile createWriteStream truncate chmod chown utimes outputFile writeJson
      writeTextFile Bun.write`,
    read: "readFile createReadStream readTextFile readJson",
    remove: "unlink",
    removeTree: "rm rmdir remove emptyDir",
    makeFolder: "mkdir",
    copy: "copyFile link",
    copyTree: "cp copy",
    move: "rename move",
    link: "symlink",
    run: "exec spawn execFile",
    changeFolder: "chdir",
    path: "path.join path.resolve join resolve",
    here: "cwd",
    home: "homedir",
    parent: "dirname",
    join: ".join",
    glob: "glob",
    list: "readdir",
    same: "Object.keys",
    items: "Object.entries",
    values: "Object.values",
    slice: ".slice",
    split: ".split",
    replace: ".replace",
    load: "require import",
    evaluate: "eval",
    beside: "URL",
    exists: "exists",
    hasPart: ".startsWith .endsWith .includes",
    namePart: "basename extname",
  },
  perl: {
    openWithMode: "open",
    openWithFlags: "sysopen",
    write: "truncate write_file write_text .spew",
    writeRest: "chmod",
    read: "read_file .slurp",
    remove: "unlink rmdir",
    removeTree: "rmtree remove_tree",
    makeFolder: "mkdir make_path",
    copy: "copy cp link",
    move: "rename move mv",
    link: "symlink",
    run: "system exec",
    changeFolder: "chdir",
    path: "path",
    glob: "glob",
  },
  ruby: {
    open: "open File.open File.new",
    write: "File.write File.binwrite IO.write File.truncate FileUtils.touch",
    writeRest: "File.chmod FileUtils.chmod",
    read: "File.read File.readlines IO.read",
    remove: "File.delete File.unlink FileUtils.rm FileUtils.rm_f",
    removeTree: "FileUtils.rm_r FileUtils.rm_rf",
    home: "File.expand_path Dir.home",
    makeFolder: "Dir.mkdir FileUtils.mkdir_p",
    copy: "FileUtils.cp FileUtils.copy",
    move: "File.rename FileUtils.mv FileUtils.move",
    run: "system exec",
    changeFolder: "Dir.chdir",
    path: "File.join",
    glob: "Dir.glob",
  },
  php: {
    open: "fopen",
    write: "file_put_contents touch chmod",
    read: "file_get_contents readfile file",
    remove: "unlink rmdir",
    copy: "copy",
    move: "rename",
    run: "system exec shell_exec passthru",
    changeFolder: "chdir",
    variable: "getenv",
  },
};

const tables = new Map<Dialect, Map<string, Action>>();

/** Applies a call to a library function, and gives its result where that is a known string. */
export function invoke(use: Invocation): Value {
  const action = actionOf(use.dialect, use.name);
  if (action === undefined || !use.call.walk.mayRepeat) return UNKNOWN_VALUE;
  const { receiver } = use;
  const act = isQuestion(action) ? QUESTIONS[action] : ACTIONS[action];
  if (receiver === undefined) return act(use);
  const method = { ...use, args: [receiver, ...use.args] };
  if (use.name === ".replace" && use.args.length !== 1) return ACTIONS.replace(method);
  // Other things have an `open` or a `rename` too, so those count only on what is known to be a path.
  const applies =
    /^(?:join|format|items|values|slice|same|replace|split|hasPart)$/.test(action) ||
    (receiver.type === "text" && receiver.isPath === true);
  return applies ? act(method) : UNKNOWN_VALUE;
}

/**
 * Whether a function's result is only likely. Paths are kept as they were spelt, a walk has one row
 * for all its folders, and a variable that the line does not set may be inherited.
 */
export function isApproximate(dialect: Dialect, name: string): boolean {
  const action = actionOf(dialect, name);
  if (action === "same" || action === "path") return /resolve|abs|realpath|normpath/.test(name);
  return action === "here" || action === "walk" || action === "variable";
}

function isQuestion(action: Action): action is keyof typeof QUESTIONS {
  return action in QUESTIONS;
}

/** The names that `from module import *` brings in. */
export function functionsOf(module: string): string[] {
  return Object.values(LIBRARIES.python)
    .flatMap((names) => names.split(/\s+/))
    .filter((name) => name.startsWith(`${module}.`))
    .map((name) => name.slice(module.length + 1));
}

export function isLibraryCall(dialect: Dialect, name: string): boolean {
  return actionOf(dialect, name) !== undefined;
}

function actionOf(dialect: Dialect, name: string): Action | undefined {
  let table = tables.get(dialect);
  if (table === undefined) {
    const entries = Object.entries(LIBRARIES[dialect]) as [Action, string][];
    table = new Map(
      entries.flatMap(([action, names]) => names.split(/\s+/).map((each) => [each, action])),
    );
    tables.set(dialect, table);
  }
  const byLastPart = (dialect === "javascript" && !name.startsWith(".")) || dialect === "perl";
  const last = name.slice(name.search(/[^.:]*$/)).replace(/Sync$/, "");
  return table.get(name) ?? (byLastPart ? table.get(last) : undefined);
}
