// A module of its own, as it takes in every export, and only an added client needs that.
import * as core from "@pawl/core";
import * as guard from "@pawl/guard";
import * as loop from "@pawl/loop";

/** What an added client's installer and agent get of the running Pawl. */
export const LIBRARIES: guard.Libraries = {
  "@pawl/core": core,
  "@pawl/guard": guard,
  "@pawl/loop": loop,
};
