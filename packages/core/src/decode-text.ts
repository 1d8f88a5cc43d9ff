import { PawlError } from "./errors.js";

/**
 * The text of a person's file, with its byte order mark if it has one. Anything but UTF-8 is an
 * error that names the file, so no rule is lost and nothing is written back mangled.
 */
export function decodeText(bytes: Uint8Array, name: string): string {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw notText(name);
  }
  // UTF-16 without a byte order mark can be valid UTF-8, with a NUL beside each letter.
  if (text.includes("\0")) throw notText(name);
  return text;
}

function notText(name: string): PawlError {
  return new PawlError(`${name} is not UTF-8 text. Save it as UTF-8, then try again.`);
}
