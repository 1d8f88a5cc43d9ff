import { readFileSync } from "node:fs";
import { messageOf } from "@pawl/core";
import type { StoredFormat } from "@pawl/state";
import { redact } from "@pawl/text";
import { realPath, statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";

/** The kill switch's last turn, as this machine knows it. */
export interface PauseSwitch {
  readonly paused: boolean;
  readonly reason: string;
  readonly actor: string;
  readonly at: number;
  /** Whether the ledger has it, and so other machines. */
  readonly shared: boolean;
}

/** A pause that is in force. `file` is set when a file holds it, and not the switch. */
export interface Pause {
  readonly reason: string;
  readonly file?: string;
}

/** The name of loop-engineering's kill switch. */
export const PAUSE_FLAG = "loop-pause-all";

const FORMAT: StoredFormat<PauseSwitch> = {
  version: 1,
  isValid: ({ paused, reason }) => typeof paused === "boolean" && typeof reason === "string",
  fix: "A person must run `pawl resume`",
};
// The flag alone on a line, or set to a yes. A sentence that mentions it pauses nothing.
const FLAG_LINE =
  /^(?:[\t #>*_`+\uFEFF-]|\[x\]|(?:flag|label|status|kill[ -]switch)\**:)*loop-pause-all[*_`]*(?:[\t ]*[:=][\t *_`]*(?:true|on|yes|1|active|set|enabled)\b.*|[\t ]*)$/im;
const MAX_STATE_BYTES = 4 * 1024 * 1024;

/** The pause that holds in a worktree: by `pawl pause`, or by a `loop-pause-all` file or flag. */
export function readPause(place: Place): Pause | undefined {
  const turned = readSwitch(place);
  if (turned?.paused) return { reason: turned.reason };
  if (statOf(`${place.root}/${PAUSE_FLAG}`)) {
    return { reason: `the file ${PAUSE_FLAG} exists`, file: PAUSE_FLAG };
  }
  const state = readStateFile(place);
  if (!/loop-pause-all/i.test(state)) return undefined;
  const inEffect = state.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  if (!FLAG_LINE.test(inEffect)) return undefined;
  return { reason: `${PAUSE_FLAG} is set in STATE.md`, file: "STATE.md" };
}

/** The switch, if it was ever turned. One that cannot be read counts as paused. */
export function readSwitch({ state, repoDir }: Place): PauseSwitch | undefined {
  try {
    return state.read(`${repoDir}/pause.json`, FORMAT);
  } catch (error) {
    return { paused: true, reason: messageOf(error), actor: "pawl", at: 0, shared: true };
  }
}

/** Turns the switch for every worktree of the repository on this machine. */
export function writeSwitch(place: Place, turn: PauseSwitch): void {
  const { paused, actor } = turn;
  const reason = redact(place.redactor()(turn.reason));
  const was = readSwitch(place)?.paused ?? false;
  place.state.write(`${place.repoDir}/pause.json`, FORMAT, { ...turn, reason });
  if (paused !== was) place.journal.append({ type: paused ? "pause" : "resume", reason, actor });
}

/** The start of the worktree's `STATE.md`, or nothing where there is none. */
export function readStateFile({ root }: Place): string {
  const path = `${root}/STATE.md`;
  if (!statOf(path) || !statOf(realPath(path))?.isFile()) return "";
  // What is looked for is ASCII, and a pause must hold however the file was saved.
  return readFileSync(path)
    .toString("utf8", 0, MAX_STATE_BYTES)
    .replace(/[\0\uFFFD]/g, "");
}
