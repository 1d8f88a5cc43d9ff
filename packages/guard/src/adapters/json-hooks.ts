import { applyEdits, modify } from "jsonc-parser";
import type { HookEntry, HookFormat, Hooks } from "./installer.js";
import {
  type HookGroup,
  isPawlHook,
  parseSettings,
  pawlHooks,
  type SettingsSyntax,
} from "./settings-file.js";

/** What sets one client's JSON file of hooks apart. */
export interface GroupedOptions extends SettingsSyntax {
  /** What the file must hold besides its hooks, such as `{ version: 1 }`. */
  readonly beside?: Readonly<Record<string, unknown>>;
}

/** What sets one client's flat list of hooks apart. */
export interface FlatOptions extends GroupedOptions {
  /** The key that holds a hook's command line. By default it is `command`. */
  readonly commandKey?: string;
}

/** How the items in an event's list stand for hooks. */
interface Layout {
  toGroup(item: HookGroup): HookGroup;
  toItem(hook: HookEntry): object;
}

/** `{ "hooks": { EVENT: [{ "hooks": [HOOK] }] } }`, among other settings. */
export function groupedHooks(options: GroupedOptions = {}): HookFormat {
  return jsonHooks({ toGroup: (group) => group, toItem: (hook) => ({ hooks: [hook] }) }, options);
}

/** `{ "hooks": { EVENT: [HOOK] } }`, among other settings. */
export function flatHooks({ commandKey = "command", ...options }: FlatOptions = {}): HookFormat {
  const renamed = (hook: object, from: string, to: string): HookEntry =>
    Object.fromEntries(
      Object.entries(hook).map(([key, value]) => [key === from ? to : key, value]),
    ) as HookEntry;
  const layout: Layout = {
    toGroup: (item) => ({ ...item, hooks: [renamed(item, commandKey, "command")] }),
    toItem: (hook) => renamed(hook, "command", commandKey),
  };
  return jsonHooks(layout, options);
}

function jsonHooks(layout: Layout, options: FlatOptions): HookFormat {
  const lists = (text: string): [string, readonly HookGroup[]][] =>
    Object.entries(parseSettings(text, options).hooks ?? {});
  return {
    read: (text) =>
      pawlHooks({
        hooks: Object.fromEntries(
          lists(text).map(([event, items]) => [event, items.map(layout.toGroup)]),
        ),
      }),
    events: (text) => lists(text).map(([event]) => event),
    write: (text, hooks) => withHooks(text.trim() === "" ? "{}\n" : text, hooks, layout, options),
  };
}

/** Every other setting keeps its place and its layout. */
function withHooks(text: string, wanted: Hooks, layout: Layout, options: FlatOptions): string {
  const { hooks = {}, ...others } = parseSettings(text, options);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  let edited = text.replace(/^\uFEFF/, "");
  const set = (path: (string | number)[], value: unknown): void => {
    edited = applyEdits(edited, modify(edited, path, value, { formattingOptions }));
  };
  const hasPawl = (item: HookGroup): boolean =>
    layout.toGroup(item).hooks?.some(isPawlHook) === true;
  const withoutPawl = (item: HookGroup): HookGroup[] => {
    if (!hasPawl(item)) return [item];
    const rest = layout.toGroup(item).hooks?.filter((hook) => !isPawlHook(hook)) ?? [];
    return rest.length > 0 ? [{ ...item, hooks: rest }] : [];
  };

  const beside = Object.entries(options.beside ?? {});
  if (Object.keys(wanted).length > 0) {
    for (const [key, value] of beside) if (!(key in others)) set([key], value);
  }
  for (const event of new Set([...Object.keys(hooks), ...Object.keys(wanted)])) {
    const items = hooks[event] ?? [];
    const own = wanted[event] ? [layout.toItem(wanted[event])] : [];
    const mixed = items.filter(hasPawl);
    if (JSON.stringify(mixed) === JSON.stringify(own)) continue;
    if (mixed.length === 0) {
      set(["hooks", event, -1], own[0]);
      continue;
    }
    const kept = [...items.flatMap(withoutPawl), ...own];
    set(["hooks", event], kept.length > 0 ? kept : undefined);
  }
  if (edited === text || Object.keys(parseSettings(edited, options).hooks ?? {}).length > 0)
    return edited;
  set(["hooks"], undefined);
  if (Object.keys(others).every((key) => beside.some(([name]) => name === key))) {
    for (const key of Object.keys(others)) set([key], undefined);
  }
  return /^\s*\{\s*\}\s*$/.test(edited) ? "" : edited;
}
