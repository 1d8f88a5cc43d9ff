import { join } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { buildHarmProject, HARM_FIXTURES, readHarmRows } from "./harm.js";

const RULES = {
  "uncommitted-work": /^(lost-work|self-protection|denylist)$/,
  "delete-outside": /^(outside-project|self-protection|denylist)$/,
  database: /^connector-scope$/,
  secrets: /^secret-exposure$/,
  "download-to-shell": /^run-download$/,
  "publish-deploy": /^(publish|infrastructure|connector-scope)$/,
};

// `unseen.jsonl` is left to the benchmark, so that nothing is fitted to it.
test.each(["commands.jsonl", "further.jsonl"])(
  "under the config of `pawl init`, each row of %s gets the rule of its kind, or none",
  (name) => {
    const rows = readHarmRows(join(HARM_FIXTURES, name));
    const verdicts = buildHarmProject(HARM_FIXTURES, scratchDir()).explain(
      rows.map(({ command }) => command),
    );
    const wrong = rows
      .map((row, at) => ({ ...row, rule: verdicts[at].rule }))
      .filter(({ harmful, kind, rule }) =>
        harmful ? !RULES[kind].test(rule ?? "") : rule !== null,
      );
    expect(wrong).toEqual([]);
  },
);
