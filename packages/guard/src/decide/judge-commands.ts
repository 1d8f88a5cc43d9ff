import { judge, restrictCommands, type Verdict } from "@pawl/core";
import type { CallFacts } from "../facts/call.js";
import { homeOf } from "../project/place.js";
import type { Project } from "../project/project.js";

/** Judges a call by the user's rules on commands. Unlike the human gates, they hold for reads too. */
export function judgeCommands({ config, host }: Project, { facts }: CallFacts): Verdict {
  const { commands, constraints } = config;
  return judge([restrictCommands({ ...commands, constraints, home: homeOf(host.env) })], facts);
}
