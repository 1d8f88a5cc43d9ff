import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { removeKey } from "./edit-config.js";
import { acceptOffer, findOffers, SETUP } from "./offers.js";

const PROJECT = {
  "package.json": '{"scripts":{"test":"jest"}}',
  "tests/a.test.js": "",
  "tests/fixtures/a.json": "",
  "migrations/1.sql": "",
};
const GATE = '[gate]\niteration = "x"\n';

test.each([
  [
    "a key is renamed, and a comment that names it is not",
    `# append_only_paths = []\n[safety] # ours\nappend_only_paths = [\n  'tests/', # all\n  "**/*.spec.*",\n]\n${GATE}`,
    `# append_only_paths = []\n[safety] # ours\ntest_paths = [\n  'tests/', # all\n  "**/*.spec.*",\n]\n${GATE}`,
  ],
  [
    "what is no test stays locked",
    `[safety]\nappend_only_paths = ["migrations/", "tests/", "!tests/tmp", "logs/"] # why\n${GATE}`,
    `[safety]\ntest_paths = ["tests/", "!tests/tmp"]\nappend_only_paths = ["migrations/", "!tests/tmp", "logs/"] # why\n${GATE}`,
  ],
  [
    "protected tests",
    `[safety]\nprotected_paths = ["tests/fixtures/", "tests"]\n${GATE}`,
    `[safety]\ntest_paths = ["tests"]\nprotected_paths = ["tests/fixtures/"]\n${GATE}`,
  ],
  [
    "a second lock is left",
    `safety.protected_paths = ["tests/a.test.js"]\nsafety.append_only_paths = ["tests/"]\n${GATE}`,
    `safety.protected_paths = ["tests/a.test.js"]\nsafety.test_paths = ["tests/"]\n${GATE}`,
  ],
  [
    "`test_paths` shows that the choice was made",
    `[safety]\ntest_paths = []\nappend_only_paths = ["tests/"]\n${GATE}`,
    `[safety]\ntest_paths = []\nappend_only_paths = ["tests/"]\n${GATE}`,
  ],
  [
    "a new table",
    "# [gate]\n[safety]\nmax_files = 3",
    '# [gate]\n[safety]\nmax_files = 3\n\n[gate]\niteration = "npm test"\n',
  ],
  [
    "a table that is there, and one in a string",
    'goal = """\n[gate]\n"""\n[ gate ] # slow\ntimeout_seconds = 9\n',
    'goal = """\n[gate]\n"""\n[ gate ] # slow\niteration = "npm test"\ntimeout_seconds = 9\n',
  ],
  [
    "an inline table",
    "gate = { timeout_seconds = 9 }\n",
    'gate = { iteration = "npm test", timeout_seconds = 9 }\n',
  ],
  [
    "dotted keys",
    "gate.timeout_seconds = 9\n",
    'gate.iteration = "npm test"\ngate.timeout_seconds = 9\n',
  ],
])("%s", (_, before, after) => {
  const { root } = scratchRepo(PROJECT);
  const accepted = (text: string): string => findOffers(root, text).reduce(acceptOffer, text);
  const fromWindows = (text: string): string => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  expect(accepted(before)).toBe(after);
  expect(accepted(fromWindows(before))).toBe(fromWindows(after));
  expect(findOffers(root, after)).toEqual([]);
});

test("failing tests join those that are excused, whatever their names hold", () => {
  const offer = { kind: "known-failing", tests: ['a.js::says "$&"\n'] } as const;
  expect(acceptOffer(`${GATE}known_failing = ["b"] # old\n`, offer)).toBe(
    `${GATE}known_failing = ["a.js::says \\"$&\\"\\n", "b"] # old\n`,
  );
});

test("`setup` goes with its table only if that holds nothing else", () => {
  const workspace = '\n[workspace]\nsetup = "npm ci" # why\n';
  expect(removeKey(GATE + workspace, SETUP)).toBe(GATE);
  expect(removeKey(`${GATE}${workspace}network = true\n`, SETUP)).toBe(
    `${GATE}\n[workspace]\nnetwork = true\n`,
  );
});

test("an edit that cannot be placed is an error", () => {
  const offer = { kind: "gate", gate: "make test" } as const;
  expect(() => acceptOffer('"\\u0067ate" = {}\n', offer)).toThrow("Make the change by hand");
});
