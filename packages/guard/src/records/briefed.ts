import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";

const FORMAT: StoredFormat<{ readonly agents: readonly string[] }> = {
  version: 1,
  isValid: ({ agents }) => Array.isArray(agents),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_AGENTS = 200;

/** The recent subagents that have been given the rules, each after its session. */
export function readBriefed({ state, repoDir }: Place): readonly string[] {
  return state.read(`${repoDir}/briefed.json`, FORMAT)?.agents ?? [];
}

/** Notes that a subagent is given the rules. Of all the hooks that try, only the first is told so. */
export function claimBriefing(place: Place, session: string, agent: string): boolean {
  const key = `${session} ${agent}`;
  if (readBriefed(place).includes(key)) return false;
  return place.state.locked(() => {
    const agents = readBriefed(place);
    if (agents.includes(key)) return false;
    const record = { agents: [...agents, key].slice(-MAX_AGENTS) };
    place.state.write(`${place.repoDir}/briefed.json`, FORMAT, record);
    return true;
  });
}
