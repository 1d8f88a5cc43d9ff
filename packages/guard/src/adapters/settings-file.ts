import type { HookEntry, Installer } from "./installer.js";

/** A client's JSON settings, with the hooks of each event in groups. */
export interface Settings {
  readonly hooks?: Readonly<Record<string, readonly HookGroup[]>>;
  readonly [key: string]: unknown;
}

/** The hooks of one event that share a matcher. */
export interface HookGroup {
  readonly matcher?: string;
  readonly hooks?: readonly HookEntry[];
}

/** How a client's settings differ from plain JSON. */
export type SettingsSyntax = Pick<Installer, "allowsComments">;

// Hooks read settings too, and should not have to load a parser for this.
// What is never closed is matched too, so that it is searched once, and is left for JSON to refuse.
const STRING_OR_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\/|("(?:[^"\\]|\\.)*"?|\/\*[\s\S]*)/g;

/** Parses a settings file as strictly as its client does, and throws if that would discard it. */
export function parseSettings(text: string, { allowsComments }: SettingsSyntax = {}): Settings {
  const json = allowsComments ? text.replace(STRING_OR_COMMENT, "$1") : text;
  const settings: unknown = JSON.parse(json.trim());
  if (!isObject(settings)) throw new Error("it must hold a JSON object");
  const { hooks = {} } = settings;
  const isGroup = (group: unknown): boolean => isObject(group) && Array.isArray(group.hooks ?? []);
  const isList = (groups: unknown): boolean => Array.isArray(groups) && groups.every(isGroup);
  if (!isObject(hooks) || !Object.values(hooks).every(isList)) {
    throw new Error('its "hooks" must give a list of hook groups for each event');
  }
  return settings;
}

/** Pawl's hook for each event that has one for every tool. */
export function pawlHooks({ hooks = {} }: Settings): Record<string, HookEntry> {
  return Object.fromEntries(
    Object.entries(hooks).flatMap(([event, groups]) => {
      const unfiltered = groups.filter(({ matcher }) => !matcher || matcher === "*");
      const hook = unfiltered.flatMap((group) => group.hooks ?? []).find(isPawlHook);
      return hook === undefined ? [] : [[event, hook]];
    }),
  );
}

/** Whether a hook runs `pawl hook`. */
export function isPawlHook(hook: HookEntry | undefined): boolean {
  return /pawl(\.cjs)?['"]? hook [a-z-]+/.test(`${hook?.command}`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
