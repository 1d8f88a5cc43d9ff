import { messageOf, PawlError } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { parseSettings, type Settings, type SettingsSyntax } from "./settings-file.js";

/** Reads a client's JSON settings. A missing file holds none, and a bad one is named in an error. */
export function readSettings(file: string, syntax?: SettingsSyntax): Settings {
  try {
    return parseSettings(readTextIfAny(file) ?? "{}", syntax);
  } catch (error) {
    throw new PawlError(`${file} is not valid: ${messageOf(error)}. Mend it.`);
  }
}
