import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { claudeCodeInstaller } from "./index.js";

const read = (path) =>
  JSON.parse(readFileSync(new URL(`../plugin/${path}`, import.meta.url), "utf8"));
const [first, ...later] = ["hooks/hooks.json", ...read(".claude-plugin/plugin.json").hooks].map(
  (path) => read(path).hooks,
);

test("the plugin registers the hooks that `pawl init` does", () => {
  const expected = Object.entries(claudeCodeInstaller.hooks("")).map(([event, hook]) => {
    const command = `exec /bin/sh "\${CLAUDE_PLUGIN_ROOT}/hooks/run.sh" ${event}`;
    return [event, [{ hooks: [{ ...hook, command }] }]];
  });
  expect(Object.assign({}, first, ...later)).toEqual(Object.fromEntries(expected));
});

test("each later event has a file of its own, as a client drops a file with one it does not know", () => {
  const { events, oldest } = claudeCodeInstaller.versions;
  const isLater = (event) =>
    events[event]?.since.localeCompare(oldest, "en", { numeric: true }) > 0;
  expect(later.map(Object.keys)).toEqual(
    Object.keys(events)
      .filter(isLater)
      .map((each) => [each]),
  );
});
