import { absolutePath, type Target } from "@pawl/core";
import type { Access } from "../findings.js";
import { exposeAt } from "../flow/origins.js";
import { folderName } from "../path-names.js";
import type { Stream } from "../stream.js";
import { ANY_BELOW, isKnown, marksOf, UNKNOWN, withStars } from "../unknown.js";
import type { Shell } from "./shell.js";

export interface TargetDetails extends Omit<Target, "path"> {
  /** A folder is made, which an effect shows by a final slash. */
  readonly isFolder?: boolean;
}

const DEVICE = /^\/dev\/(?:null|zero|full|u?random|tty|std(?:in|out|err)|fd\/\d+)$/;
// No kernel takes a longer path.
const MAX_PATH = 4096;

/** A word as an absolute path that is not yet normalised, or `undefined` if its start is unknown. */
export function locate(shell: Shell, word: string): string | undefined {
  if (word === "" || word.length > MAX_PATH) return undefined;
  if (shell.cwd.length > MAX_PATH && !word.startsWith("/")) return undefined;
  const path = absolutePath(word, shell.cwd).replace(/^\/proc\/self\/cwd(?=\/|$)/, () => shell.cwd);
  const start = word.charAt(0);
  return path.startsWith("/") && (isKnown(start) || start === ANY_BELOW) ? path : undefined;
}

/** The same, for a word that is known in full. */
export function locateKnown(shell: Shell, word: string): string | undefined {
  const path = locate(shell, word);
  return path !== undefined && isKnown(path) ? path : undefined;
}

/** Records that a command touches the file that a word names. */
export function touch(shell: Shell, access: Access, word: string, details?: TargetDetails): void {
  if (word === "") return;
  const { findings, files } = shell.walk;
  const located = locate(shell, word);
  // One text or filter may go with many files.
  if (details?.text ?? details?.filter) shell.walk.spend(JSON.stringify(details).length / 4);
  if (access !== "reads") {
    if (located === undefined || !isKnown(located)) findings.opaque("dynamic-path");
    if (shell.cwdDoubtful && !word.startsWith("/")) findings.opaque("conditional-folder");
  }
  if (located === undefined) return;
  if (!isKnown(located)) {
    findings.touch(access, roughTarget(shell, located, details));
    return;
  }
  const follows = access !== "deletes" && !details?.noFollow;
  // A final slash makes even `rm` go through a symlink.
  const bare = located.replace(/\/\.?$/, "");
  const through = !follows && bare !== located && files.peek(bare, false)?.kind === "link";
  const path = through ? files.real(located) : files.name(located, follows);
  if (DEVICE.test(path) && follows) return;
  if (/^\/dev\/(?:tcp|udp)\//.test(path)) {
    findings.opaque("network");
    return;
  }
  if (access !== "reads" && path.startsWith("/proc/")) findings.opaque("dynamic-path");
  // Whoever reads the effect would follow the link that is still on disk.
  if (access !== "reads" && files.passesRemovedLink(path)) findings.opaque("replaced-link");
  else findings.touch(access, targetOf(path, details));
  if (access !== "reads") files.change(located, follows || through, !details?.isFolder);
  const twin = follows ? files.twinOf(located) : undefined;
  if (twin !== undefined) findings.touch(access, targetOf(twin, details));
}

function targetOf(path: string, { isFolder, ...details }: TargetDetails = {}): Target {
  return { path: isFolder ? `${path}/` : path, ...details };
}

/** What can be said of a path with unknown parts: a narrowed tree, or a name with `*` in it. */
function roughTarget(shell: Shell, path: string, details?: TargetDetails): Target {
  const { files } = shell.walk;
  const [folder = "", glob] = path.split(ANY_BELOW);
  if (glob === undefined || !isKnown(folder + glob) || glob.includes("/")) {
    return targetOf(files.name(withStars(path), false), details);
  }
  const filter = glob === "*" ? {} : { filter: { include: [glob] } };
  return targetOf(files.name(folder, true), { ...details, tree: true, ...filter });
}

/** Records a write, and keeps the file's new content for later commands of the line. */
export function writeFile(
  shell: Shell,
  word: string,
  content: Stream = UNKNOWN,
  details?: TargetDetails,
): void {
  touch(shell, "writes", word, details);
  const { files, findings } = shell.walk;
  const path = locateKnown(shell, word);
  if (typeof content === "string" && word.startsWith("/dev/") && marksOf(content) !== "")
    exposeAt(shell.walk, word, content);
  if (path === undefined || findings.unreached > 0 || folderName(path) === "/dev") return;
  const real = files.real(path, !details?.noFollow);
  const old = files.peek(real, false);
  if (old?.kind === "folder" || details?.tree) return;
  files.put(real, { kind: "file", content, twin: details?.noFollow ? undefined : old?.twin });
}

/** The content of a file, as a guess: it may change before the command reads it. */
export function fileText(shell: Shell, word: string): string {
  if (word === "/dev/null") return "";
  if (word === "/dev/stdin" || word === "/dev/fd/0") return shell.input.text();
  const path = locateKnown(shell, word);
  if (path === undefined) return UNKNOWN;
  const text = shell.walk.files.text(path);
  if (text !== UNKNOWN) shell.walk.findings.guessed = true;
  shell.walk.spend(text.length / 4);
  return text;
}
