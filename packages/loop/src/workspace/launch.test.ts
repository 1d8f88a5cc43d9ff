import { parsePolicy } from "@pawl/config";
import { expect, test } from "vitest";
import { agentVariables } from "./launch.js";

test.each([
  ["", { EDITOR: "vi" }],
  ['[agent]\nenv = ["CHAT"]\n', { EDITOR: "vi", CHAT: "a" }],
])(
  "an agent gets none of Pawl's own secrets, whatever their names, unless %j",
  (more, expected) => {
    const toml = `[notify.slack]\nurl_env = "CHAT"\n[ledger]\nurl_env = "LEDGER"\n${more}`;
    const place = { host: { env: { EDITOR: "vi", CHAT: "a", LEDGER: "b", GH_TOKEN: "c" } } };
    expect(agentVariables({ place, config: parsePolicy({ "pawl.toml": toml }) }, {})).toEqual(
      expected,
    );
  },
);
