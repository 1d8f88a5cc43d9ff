import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import { hasCode, randomId } from "./files.js";

/** How a file that does not exist yet is made. */
export interface SaveOptions {
  /** By default anyone may read and write it, as far as the umask allows. */
  readonly mode?: number;
}

/** A file's next content, which nobody sees before it is kept. */
interface Draft {
  readonly write: (content: string | Uint8Array) => void;
  readonly keep: () => void;
  /** Removes what is left of it, kept or not. */
  readonly close: () => void;
}

/**
 * Writes a person's file in one step, so a full disk or a kill leaves it as it was. A link is
 * followed, and the file keeps its mode and owner. A failure is a `PawlError` that names the file.
 */
export function saveFile(path: string, content: string | Uint8Array, options?: SaveOptions): void {
  const draft = startDraft(path, options);
  try {
    draft.write(content);
    draft.keep();
  } finally {
    draft.close();
  }
}

/** `saveFile`, for content that comes in parts. It gives what `fill` gives. */
export async function saveFileInParts<Result>(
  path: string,
  fill: (write: (part: string | Uint8Array) => void) => Promise<Result>,
  options?: SaveOptions,
): Promise<Result> {
  const draft = startDraft(path, options);
  try {
    const result = await fill(draft.write);
    draft.keep();
    return result;
  } finally {
    draft.close();
  }
}

/** Adds text to the end of a person's file with `saveFile`. The bytes before it stay as they are. */
export function appendToFile(path: string, text: string): void {
  const before = fs.existsSync(path) ? [fs.readFileSync(path)] : [];
  saveFile(path, Buffer.concat([...before, Buffer.from(text)]));
}

function startDraft(path: string, { mode = 0o666 }: SaveOptions = {}): Draft {
  return naming(path, () => {
    const before = fs.statSync(path, { throwIfNoEntry: false });
    if (before !== undefined && !before.isFile()) return intoDevice(path);
    // A rename would get past a file that its owner made read-only.
    if (before !== undefined) fs.accessSync(path, fs.constants.W_OK);
    const target = behindLinks(path);
    const temporary = `${dirname(target)}/.pawl-${randomId()}.swp`;
    const file = fs.openSync(temporary, "wx", before === undefined ? mode : 0o600);
    return {
      write: (content) => naming(path, () => fs.writeFileSync(file, content)),
      keep: () =>
        naming(path, () => {
          if (before !== undefined) copyRights(file, before);
          fs.fsyncSync(file);
          fs.renameSync(temporary, target);
        }),
      close: () => {
        fs.rmSync(temporary, { force: true });
        fs.closeSync(file);
      },
    };
  });
}

/** A pipe or a device, such as /dev/stdout, has no content to lose and must not be replaced. */
function intoDevice(path: string): Draft {
  const file = fs.openSync(path, "w");
  return {
    write: (content) => naming(path, () => fs.writeFileSync(file, content)),
    keep: () => {},
    close: () => fs.closeSync(file),
  };
}

/** Unlike `realpath`, this also follows a link to a file that is yet to be made. */
function behindLinks(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  if (fs.lstatSync(path, { throwIfNoEntry: false }) === undefined) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function copyRights(file: number, { uid, gid, mode }: fs.Stats): void {
  // Only root may give a file away, and only a member to a group. Some file systems have neither.
  for (const copy of [
    () => fs.fchownSync(file, -1, gid),
    () => fs.fchownSync(file, uid, -1),
    () => fs.fchmodSync(file, mode & 0o7777),
  ]) {
    try {
      copy();
    } catch (error) {
      if (!hasCode(error, "EPERM", "EINVAL", "ENOTSUP")) throw error;
    }
  }
}

function naming<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    // The rest of Node's message names the call and the temporary file.
    const cause = messageOf(error).replace(/, \w+( '.*)?$/s, "");
    const fix = hasCode(error, "ENOSPC", "EDQUOT", "EFBIG")
      ? "Make room on the disk"
      : "Check that its folder exists, and that you may write to both";
    throw new PawlError(`Cannot write ${path}: ${cause}. It is unchanged. ${fix}.`, {
      cause: error,
    });
  }
}
