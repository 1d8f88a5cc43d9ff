import { messageOf, PawlError } from "@pawl/core";
import { applyEdits, modify } from "jsonc-parser";
import type { HookEntry } from "./installer.js";
import {
  type HookGroup,
  isPawlHook,
  parseSettings,
  type Settings,
  type SettingsSyntax,
} from "./settings-file.js";

/**
 * Makes `wanted` the only Pawl hooks in a settings file's text; with none, removes them all.
 * Every other setting keeps its place and its layout.
 */
export function withHooks(
  text: string,
  wanted: Readonly<Record<string, HookEntry>>,
  file: string,
  syntax: SettingsSyntax = {},
): string {
  const { hooks = {} } = readForEditing(text, file, syntax);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  let edited = text.trim() === "" ? "{}\n" : text.replace(/^\uFEFF/, "");
  const set = (path: (string | number)[], value: unknown): void => {
    edited = applyEdits(edited, modify(edited, path, value, { formattingOptions }));
  };

  for (const event of new Set([...Object.keys(hooks), ...Object.keys(wanted)])) {
    const groups = hooks[event] ?? [];
    const own = wanted[event] && { hooks: [wanted[event]] };
    const mixed = groups.filter((group) => group.hooks?.some(isPawlHook));
    if (JSON.stringify(mixed) === JSON.stringify(own ? [own] : [])) continue;
    if (mixed.length === 0) {
      set(["hooks", event, -1], own);
      continue;
    }
    const kept = [...groups.flatMap(withoutPawl), ...(own ? [own] : [])];
    set(["hooks", event], kept.length > 0 ? kept : undefined);
  }
  const isEmptied =
    edited !== text && Object.keys(parseSettings(edited, syntax).hooks ?? {}).length === 0;
  if (isEmptied) set(["hooks"], undefined);
  return edited;
}

function withoutPawl(group: HookGroup): HookGroup[] {
  if (!group.hooks?.some(isPawlHook)) return [group];
  const hooks = group.hooks.filter((hook) => !isPawlHook(hook));
  return hooks.length > 0 ? [{ ...group, hooks }] : [];
}

function readForEditing(text: string, file: string, syntax: SettingsSyntax): Settings {
  try {
    return parseSettings(text.trim() === "" ? "{}" : text, syntax);
  } catch (error) {
    throw new PawlError(
      `${file} is left as it is: ${messageOf(error)}. Mend it, then run this again.`,
    );
  }
}
