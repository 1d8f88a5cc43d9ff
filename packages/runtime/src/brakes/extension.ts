import { messageOf } from "@pawl/core";
import type { Extension } from "@pawl/guard";
import { refreshBrakes } from "./refresh.js";

/** Brings the pause and the budget up to date as a session starts, and as it stops. */
export const brakesExtension: Extension = {
  sessionStart: ({ project }) =>
    refreshBrakes(project).then(
      () => undefined,
      (error) => `Tell the user: the pause and the budget may be out of date. ${messageOf(error)}`,
    ),
  stopped: ({ project }) => refreshBrakes(project),
};
