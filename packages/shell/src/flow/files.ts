import { type SecretFileKind, secretFileKind, type TreeFilter } from "@pawl/core";
import type { Shell } from "../bash/shell.js";
import { locate } from "../bash/touch.js";
import type { Origin } from "../findings.js";
import { MAX_SEARCHED_FOLDERS, MAX_TEXT_BYTES } from "../limits.js";
import { baseName, joinPath } from "../path-names.js";
import { visits } from "../tree-filter.js";
import { ANY_BELOW, isKnown, withStars } from "../unknown.js";
import type { Walk } from "../walk.js";
import { originsOf } from "./origins.js";
import { type Line, maskedLines, showsValue, usualVariables, VALUE } from "./secret-lines.js";

const NOT_SEARCHED = " node_modules .git .venv venv vendor target dist build .next .cache ";

/**
 * The origins of what is in the file that a word names: a secret on disk, or what the line put there.
 *
 * @param inHistory It is read from git, so it need not be on disk.
 */
export function fileOrigins(shell: Shell, word: string, inHistory = false): Origin[] {
  const { walk } = shell;
  if (word === "-" || word === "/dev/stdin") return inputOrigins(shell);
  const located = locate(shell, word);
  if (located === undefined || !isKnown(located)) return unseenFile(located ?? word);
  const { files, options } = walk;
  const node = files.peek(located);
  const content = typeof node?.content === "string" ? node.content : undefined;
  const written = content === undefined ? [] : originsOf(walk, content);
  const path = files.name(located, true);
  if (node?.origin !== undefined) {
    // A link is judged by both its ends, and a copy that the line made by what it is a copy of.
    const names = files.real(located) === node.origin ? [path, node.origin] : [node.origin];
    return node.kind === "folder" ? [] : names.flatMap((name) => onDisk(walk, name)).slice(0, 1);
  }
  if (node !== undefined && (content === undefined || isKnown(content))) return [];
  const isThere = inHistory || path.startsWith("/proc/") || options.reader === undefined;
  // What the line wrote may be an edit of the secret that was there.
  const isEdit = node !== undefined && options.reader?.stat(path) !== undefined;
  return isThere || isEdit ? [...written, ...onDisk(walk, path)] : written;
}

/** The origins of a shell's standard input. */
export function inputOrigins({ walk, stdin }: Shell): Origin[] {
  return typeof stdin?.stream === "string" ? originsOf(walk, stdin.stream) : [];
}

/** The secret files in a folder and its nearest subfolders. */
export function folderOrigins(shell: Shell, word: string, filter: TreeFilter = {}): Origin[] {
  const { walk } = shell;
  const located = locate(shell, word);
  const node = located !== undefined && isKnown(located) ? walk.files.peek(located) : undefined;
  if (node?.kind !== "folder" || node.origin === undefined) return fileOrigins(shell, word);
  const top = node.origin;
  const isVisited = visits(filter);
  const found: Origin[] = [];
  const folders = [""];
  for (const folder of folders) {
    const entries = walk.options.reader?.list(joinPath(top, folder)) ?? [];
    walk.spend(entries.length * 16);
    for (const { name, kind } of entries) {
      const entry = { name, kind, path: joinPath(folder, name) };
      const path = joinPath(top, entry.path);
      if (kind === "folder") {
        const hasRoom = folders.length < MAX_SEARCHED_FOLDERS;
        if (hasRoom && !NOT_SEARCHED.includes(` ${name} `) && isVisited(entry))
          folders.push(entry.path);
      } else if ((kindOf(walk, path) ?? walk.options.copyAt?.(path)) && isVisited(entry)) {
        found.push(...onDisk(walk, path));
      }
    }
  }
  return found;
}

/** A file whose folder is not known, as in `$APP/.env`, goes by its name. */
function unseenFile(word: string): Origin[] {
  const name = withStars(word.replace(ANY_BELOW, "*/"));
  const kind = secretFileKind(`/${name.replace(/^\/|\*+$/g, "")}`);
  return kind === undefined ? [] : originIn(name, kind, "");
}

function kindOf({ options }: Walk, path: string): SecretFileKind | undefined {
  const isNamed = options.isSecretFile?.(path);
  if (isNamed === false) return undefined;
  const kind = secretFileKind(path, options.home);
  return isNamed && kind !== "env" ? "credentials" : kind;
}

function onDisk(walk: Walk, path: string): Origin[] {
  const kind = kindOf(walk, path);
  if (kind === undefined) return leftEarlier(walk, path);
  const { options, places } = walk;
  const bytes = path.startsWith("/proc/")
    ? undefined
    : options.reader?.readFile(path, MAX_TEXT_BYTES);
  const text = new TextDecoder().decode(bytes);
  walk.spend(text.length);
  const name = places === undefined ? path : `${places.at(-1) ?? ""}:${path.replace(/^\/~\//, "")}`;
  return originIn(name, kind, text);
}

/** A copy is judged by what it holds now. A download that is no text could not have been read. */
export function leftEarlier({ options, places }: Walk, path: string): Origin[] {
  const copy = places === undefined ? options.copyAt?.(path) : undefined;
  const bytes = copy && options.reader?.readFile(path, MAX_TEXT_BYTES);
  if (copy === undefined || bytes === undefined || options.isSecretFile?.(path) === false)
    return [];
  const { kind, name } = copy;
  if (kind === "download") return bytes.includes(0) ? [] : [{ kind, name, lines: [] }];
  const decoder = new TextDecoder();
  const lines = maskedLines(decoder.decode(bytes), true);
  // A sample is often made from the real file, by putting placeholders in a copy.
  const source = kind === "file" ? options.reader?.readFile(name, MAX_TEXT_BYTES) : undefined;
  const original = source && decoder.decode(source);
  const isSecret = ({ text, real = "" }: Line): boolean =>
    showsValue(text) && (original?.includes(real.trim()) ?? true);
  return lines.some(isSecret) ? [{ kind, name, lines }] : [];
}

/** A file is taken to hold the usual secrets of its kind, whatever it holds now. */
function originIn(name: string, kind: SecretFileKind, text: string): Origin[] {
  const isPublic = /BEGIN (?:CERTIFICATE|[A-Z ]*PUBLIC KEY)/.test(text);
  if (kind === "key" && isPublic && !text.includes("PRIVATE KEY")) return [];
  const seen = maskedLines(text, kind !== "settings");
  const holdsSecret = seen.some((line) => showsValue(line.text));
  if (kind === "settings" && !holdsSecret) return [];
  const isOpen = kind === "env";
  const usual = isOpen ? usualVariables() : holdsSecret ? [] : usualLines(name, kind);
  return [{ kind: "file", name, lines: [...usual, ...seen], isOpen }];
}

function usualLines(path: string, kind: SecretFileKind): Line[] {
  if (kind === "key") return [{ text: VALUE }];
  const names =
    baseName(path) === ".npmrc" ? ["_authToken"] : ["aws_secret_access_key", "token", "password"];
  return names.map((name) => ({ text: `${name}=${VALUE}` }));
}
