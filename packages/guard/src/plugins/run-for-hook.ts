import * as core from "@pawl/core";
import { isBefore, knowsEvent } from "../adapters/client-versions.js";
import { flatHooks, groupedHooks } from "../adapters/json-hooks.js";
import { readPatch } from "../adapters/patch.js";
import { Payload } from "../adapters/payload.js";
import { pluginFile } from "../adapters/plugin-file.js";
import { readSettings } from "../adapters/read-settings.js";
import { replyTo } from "../adapters/reply.js";
import { changesOnly } from "../adapters/routine-change.js";
import { parseSettings, pawlHooks } from "../adapters/settings-file.js";
import { readNewLines } from "../brakes/transcripts.js";
import { PROBE_SESSION } from "../events.js";
import { type Libraries, type PinnedOptions, runPinned } from "../pinned-code.js";
import { findPlace, homeOf } from "../project/place.js";
import { quickHash } from "../quick-hash.js";

/** What a person's code may use of Pawl's own while a hook runs. */
const HOOK_LIBRARIES: Libraries = {
  "@pawl/core": core,
  "@pawl/guard": {
    ...{ Payload, PROBE_SESSION, quickHash, readPatch, replyTo },
    ...{ changesOnly, parseSettings, pawlHooks, readSettings },
    ...{ findPlace, homeOf, isBefore, knowsEvent, readNewLines },
    // An installer in the adapter's own file calls these as it loads. No other hook loads them.
    get flatHooks() {
      return flatHooks;
    },
    get groupedHooks() {
      return groupedHooks;
    },
    get pluginFile() {
      return pluginFile;
    },
  },
};

/** `runPinned`, with what a hook has. */
export function runForHook(
  file: string,
  options?: PinnedOptions,
): Readonly<Record<string, unknown>> {
  return runPinned(file, HOOK_LIBRARIES, options);
}
