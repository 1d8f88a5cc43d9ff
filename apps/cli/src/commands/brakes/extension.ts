import { messageOf } from "@pawl/core";
import type { Extension } from "@pawl/guard";
import { refresh } from "./refresh.js";

/** Brings the pause and the budget up to date as a session starts, and as it stops. */
export const brakesExtension: Extension = {
  sessionStart: ({ project }) =>
    refresh(project).then(
      () => undefined,
      (error) => `Tell the user: the pause and the budget may be out of date. ${messageOf(error)}`,
    ),
  stopped: ({ project }) => refresh(project),
};
