import { type HookEntry, isBefore, isPawlHook, type Settings } from "@pawl/guard";
import type { CodexConfig } from "./config.js";
import { VERSIONS } from "./versions.js";

/** Pawl's hook for one event, as Codex names it in the user's config. */
interface Review {
  readonly event: string;
  /** Its key under `[hooks.state]`. */
  readonly key: string;
  /** What `trusted_hash` must be. Any change to the hook changes it. */
  readonly hash: string;
}

/** The events whose Pawl hook a person has not trusted as it now stands, or has switched off. */
export function skippedEvents(
  file: string,
  settings: Settings,
  user: CodexConfig,
  version?: string,
): string[] {
  return reviewsOf(file, settings, version)
    .filter(({ key, hash }) => {
      const state = user.hooks?.state?.[key];
      return state?.trusted_hash !== hash || state.enabled === false;
    })
    .map(({ event }) => event);
}

function reviewsOf(file: string, { hooks = {} }: Settings, version?: string): Review[] {
  return Object.entries(hooks).flatMap(([event, groups]) => {
    const name = event.replace(/\B(?=[A-Z])/g, "_").toLowerCase();
    return groups.flatMap(({ matcher, hooks: entries = [] }, group) =>
      entries.flatMap((hook, index) => {
        if (!isPawlHook(hook)) return [];
        // It hashes only the fields that it knows.
        const known = isBefore(version, VERSIONS.failsClosedSince)
          ? { ...hook, onFailure: undefined }
          : hook;
        return {
          event,
          key: `${file}:${name}:${group}:${index}`,
          hash: hashOf(name, known, matcher),
        };
      }),
    );
  });
}

/** Codex hashes the hook as JSON with its keys sorted and its defaults filled in. */
function hashOf(event: string, hook: HookEntry, matcher: string | undefined): string {
  const entries = Object.entries({ async: false, ...hook });
  const sorted = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  const json = JSON.stringify({ event_name: event, hooks: [sorted], matcher });
  const { createHash } = process.getBuiltinModule("node:crypto");
  return `sha256:${createHash("sha256").update(json).digest("hex")}`;
}
