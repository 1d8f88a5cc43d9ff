import { absolutePath, expandHome, resolvePath, type Target } from "@pawl/core";
import { DELETES } from "../names/verbs.js";
import { says, strings, type Tool, values } from "../tool.js";
import { vocabulary } from "../words.js";

/** The local files that a call's arguments name. */
export interface Files {
  readonly writes: readonly Target[];
  readonly deletes: readonly Target[];
  readonly reads: readonly Target[];
}

const FILE_SERVERS = vocabulary("filesystem fs file files commander serena jetbrains editor");
const REMOTE_SERVERS = vocabulary("ssh sftp ftp s3 remote cloud drive gdrive dropbox box");
const FILE_TOOL = /^(write|edit|create|append|delete|remove|move|copy|rename) (file|directory)$/;
const FILE_WORDS = "file files directory directories dir folder notebook";
const EDITS =
  "write edit create append prepend insert replace patch update save format mkdir touch modify";

const FILE_PATHS =
  "filepath filepaths relativepath absolutepath localpath pathinproject notebookpath";
const PATHS = `${FILE_PATHS} path paths file files filename directory dir dirpath folder`;
const SOURCES = "source sourcepath src from oldpath";
const DESTINATIONS = "destination destinationpath dest dst to target targetpath newpath";
const OUTPUT =
  /^(?:out|output|save|saveto|download|export)(?:path|file|filepath|filename|dir|directory|folder)$|^save(?:to|as)$/;

/** Finds the files that any tool reads or changes, by the usual names of path arguments. */
export function touchedFiles(tool: Tool): Files {
  const aboutFiles = FILE_SERVERS.meets(tool.serverWords) || says(tool, FILE_WORDS);
  const capture = tool.service === "browser" && !says(tool, "upload drop set get query cookie");
  const named = targets(tool, aboutFiles || capture || tool.intent === "read" ? PATHS : FILE_PATHS);
  const outputs = targets(tool, [...tool.args.keys()].filter((key) => OUTPUT.test(key)).join(" "));
  const none = { writes: outputs, deletes: [], reads: [] };

  if (capture || says(tool, "download export convert generate"))
    return { ...none, writes: [...outputs, ...named] };
  if (tool.intent === "read") return { ...none, reads: named.map((file) => asRead(tool, file)) };
  if (aboutFiles && says(tool, "move rename copy mv cp")) {
    const from = [...named, ...targets(tool, SOURCES)].map(asTree);
    const over = from[0] && { replacedBy: from[0].path };
    const writes = targets(tool, DESTINATIONS).map((file) => ({ ...asTree(file), ...over }));
    // A move shows the content at a new place, so it is a read too.
    const moved = from.map((file): Target => ({ ...file, fate: "moved" }));
    return { writes, reads: from, deletes: says(tool, "copy cp") ? [] : moved };
  }
  if (aboutFiles && DELETES.meets(tool.words)) return { ...none, deletes: named.map(asTree) };
  if (!says(tool, EDITS)) return { ...none, reads: named };
  const text = writtenText(tool);
  return { ...none, writes: [...outputs, ...named.map((file) => ({ ...file, ...text }))] };
}

/** Whether changing these files is all that the tool does, so that it needs no scope. */
export function isLocalFileTool(tool: Tool, files: Files): boolean {
  if (tool.service !== "other" || REMOTE_SERVERS.meets(tool.serverWords)) return false;
  if (tool.intent !== "change" || says(tool, "run execute exec start upload send")) return false;
  const local = FILE_SERVERS.meets(tool.serverWords) || FILE_TOOL.test(tool.words.join(" "));
  const complete =
    files.writes.length > 0 || (files.deletes.length > 0 && DELETES.meets(tool.words));
  return local && complete;
}

/** Each absolute path that a server could take the argument to mean. */
export function pathsOf(argument: string, cwd: string): string[] {
  // The reference server trims spaces, quotes and a final `/`, and drops `..` before it follows links.
  const spellings = [argument, argument.trim().replace(/^["']|["']$/g, "")];
  const paths = spellings.map((path) => absolutePath(expand(path), cwd));
  const lexical = paths.filter((path) => /\/\.\.|\/$/.test(path)).map((path) => resolvePath(path));
  return [...new Set([...paths, ...lexical])];
}

function expand(path: string): string {
  if (/^file:/i.test(path)) return decodeURIComponent(new URL(path).pathname);
  return expandHome(path, process.env.HOME ?? "~");
}

function targets(tool: Tool, names: string): Target[] {
  return values(tool, names)
    .map((value) => (typeof value === "string" ? value : field(value, "path")))
    .flatMap((path) => (path ? pathsOf(path, tool.call.cwd) : []))
    .map((path) => ({ path }));
}

function asTree(file: Target): Target {
  return { ...file, tree: true };
}

function asRead(tool: Tool, file: Target): Target {
  if (says(tool, "list ls info exists")) return { ...file, namesOnly: true };
  // The reference server's `search_files` matches names. Other searches look inside.
  const byName = says(tool, "tree glob") || tool.call.name === "search_files";
  if (byName) return { ...file, tree: true, namesOnly: true };
  return says(tool, "search grep") ? asTree(file) : file;
}

function writtenText(tool: Tool): Pick<Target, "text"> {
  const edits = values(tool, "edits").flatMap((edit) => field(edit, "newText") ?? []);
  const texts = [...strings(tool, "content contents text newstring newtext body"), ...edits];
  return texts.length === 0 ? {} : { text: texts.join("\n") };
}

/** One text field of an argument that is an object. */
export function field(value: unknown, name: string): string | undefined {
  const found: unknown = Object(value)[name];
  return typeof found === "string" ? found : undefined;
}
