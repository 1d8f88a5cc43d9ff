import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { pathWithin } from "@pawl/core";
import { repoAt, scratchDir } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import {
  buildConfinement,
  credentialPaths,
  findSandbox,
  readConfinementFacts,
  runCommand,
} from "../index.js";

const LINKS = {
  "/h/shortcut": "/h/.local/state/pawl/repos",
  "/h/.kube": "/h/dotfiles/kube",
  "/h/planted": "/h/.ssh",
  "/h/planted-key": "/h/.ssh/key",
};
const FACTS = {
  home: "/h",
  root: "/h/code/app",
  worktrees: ["/h/code/app", "/linked"],
  gitFolder: "/h/code/app/.git",
  state: ["/h/.local/state/pawl"],
  heldOut: ["tests/holdout/", "/srv/held/"],
  personal: ["/h", "/run"],
  shared: ["/h", "/h/.config", "/h/.cache"],
  tools: ["/h/.nvm", "/h/.cache", "/h/bin/tool", "/h/code/app/node_modules/.bin", "/h/planted"],
  settings: [],
  settingsFolders: [],
  credentials: [...credentialPaths("/h"), "/h/.claude/.credentials.json", "/h/.codex/auth.json"],
  secretsIn: (folder) => (folder === "/h/.cache" ? ["/h/.cache/tool/token"] : []),
  heldOutInClones: () => ["/srv/clone/tests/holdout"],
  realPath: (path) => LINKS[path] ?? path,
  linksOn: () => [],
  isFolder: (path) => !path.endsWith("/tool") && !path.endsWith("/token"),
  isSocket: (path) => path.endsWith(".sock"),
};
const NEEDS = { writable: ["/h/.local/state/pawl/room"], network: true, checkout: "hidden" };

/** What a path comes to: the innermost rule decides, and the stricter of two for one path. */
function accessTo(path, needs, facts = {}) {
  const rules = buildConfinement({ ...FACTS, ...facts }, { ...NEEDS, ...needs });
  const lists = { ...rules, replaced: Object.keys(rules.replaced) };
  const found = ["writable", "discarded", "readOnly", "sockets", "replaced", "hidden"]
    .flatMap((kind) => lists[kind].map((at) => ({ kind, at })))
    .filter(({ at }) => pathWithin(at, path) !== undefined)
    .sort((a, b) => a.at.length - b.at.length);
  return found.at(-1)?.kind ?? "readOnly";
}

test.each([
  [[], "/h/notes", "hidden"],
  [[], "/run/secrets/a", "hidden"],
  [[], "/h/.nvm/bin/node", "discarded"],
  [[], "/h/bin/tool", "readOnly"],
  [[], "/h/.cache/tool/token", "hidden"],
  [[], "/h/code/app/node_modules/.bin/a", "hidden"],
  [[], "/srv/clone/tests/holdout/a", "hidden"],
  [[], "/h/.local/state/pawl/room/a", "writable"],
  [[], "/linked/a", "hidden"],
  [["~"], "/h/notes", "writable"],
  [["~/"], "/h/notes", "writable"],
  [["/"], "/h/notes", "writable"],
  [["~/.gradle"], "/h/.gradle/a", "writable"],
  [["~/.gradle"], "/h/notes", "hidden"],
  [["../cache"], "/h/code/cache/a", "writable"],
  // What no grant opens.
  [["~"], "/h/.local/state/pawl/repos/a", "hidden"],
  [["~/.local/state/pawl/repos"], "/h/.local/state/pawl/repos/a", "hidden"],
  [["~/shortcut"], "/h/.local/state/pawl/repos/a", "hidden"],
  [["~"], "/h/code/app/src/a", "hidden"],
  [["."], "/h/code/app/src/a", "hidden"],
  [[".git/objects"], "/h/code/app/.git/objects/a", "hidden"],
  [["tests"], "/h/code/app/tests/a", "writable"],
  [["tests"], "/h/code/app/tests/holdout/a", "hidden"],
  [["tests/holdout/deep"], "/h/code/app/tests/holdout/deep/a", "hidden"],
  [["/srv"], "/srv/held/a", "hidden"],
  // Credentials.
  [[], "/h/.ssh/key", "hidden"],
  [["~"], "/h/.ssh/key", "hidden"],
  [["~"], "/h/.claude/.credentials.json", "hidden"],
  [["~/.config"], "/h/.config/gh/hosts.yml", "hidden"],
  [["~/.config/gh"], "/h/.config/gh/hosts.yml", "writable"],
  [["~/.claude"], "/h/.claude/.credentials.json", "writable"],
  [["~/.ssh/known_hosts"], "/h/.ssh/known_hosts", "writable"],
  [["~/.ssh/known_hosts"], "/h/.ssh/key", "hidden"],
  [["~/planted"], "/h/.ssh/key", "hidden"],
  [["~/planted-key"], "/h/.ssh/key", "hidden"],
  [["~/dotfiles"], "/h/dotfiles/kube/config", "hidden"],
  [["~/.kube"], "/h/dotfiles/kube/config", "writable"],
])("with %j granted, %s is %s", (granted, path, access) => {
  expect(accessTo(path, { granted })).toBe(access);
});

const GATE = { checkout: { replacedBy: "/room" }, seesOtherWorktrees: true };

test.each([
  [GATE, "/h/code/app/src/a", "replaced"],
  [GATE, "/linked/src/a", "readOnly"],
  [GATE, "/linked/tests/holdout/a", "hidden"],
  [{ ...GATE, named: ["/h/code/app/run.sh"] }, "/h/code/app/run.sh", "replaced"],
  [{ ...GATE, seesHeldOut: true, granted: ["/srv"] }, "/srv/held/a", "readOnly"],
  [{ checkout: "discarded" }, "/h/code/app/.git/HEAD", "discarded"],
  [{ checkout: "discarded" }, "/h/.local/state/pawl/a", "hidden"],
  [{ named: ["/h/code/app/run.sh"] }, "/h/code/app/run.sh", "readOnly"],
  [{ named: ["/srv/held/a"] }, "/srv/held/a", "hidden"],
  [{ writable: ["/h/.codex/auth.json"] }, "/h/.codex/auth.json", "writable"],
  [{ writable: ["/h/planted"] }, "/h/.ssh/key", "hidden"],
  [{ services: ["~/db.sock"] }, "/h/db.sock", "sockets"],
  [{ services: ["~/.local/state/pawl/repos"] }, "/h/.local/state/pawl/repos/a", "hidden"],
  [{ named: ["/h/notes"] }, "/h/notes", "hidden"],
  [{ named: ["/h/code/app/db.sock"] }, "/h/code/app/db.sock", "hidden"],
  [{ readable: ["~/data"] }, "/h/data/a", "discarded"],
  [{ readable: ["~/data"] }, "/h/notes", "hidden"],
  [{ readable: ["~/data"], granted: ["~/data"] }, "/h/data/a", "writable"],
  [{ readable: ["~/"] }, "/h/notes", "discarded"],
  [{ readable: ["~/"] }, "/h/.netrc", "hidden"],
  [{ readable: ["~/"] }, "/h/code/app/tests/holdout/a", "hidden"],
  [{ readable: ["~/.local"] }, "/h/.local/state/pawl/repos/a", "hidden"],
  [{ readable: ["~/.kube"] }, "/h/dotfiles/kube/config", "discarded"],
  [{ readable: ["~/.cache/tool/token"] }, "/h/.cache/tool/token", "readOnly"],
  [{ discarded: ["/h/.claude"] }, "/h/.claude/.credentials.json", "discarded"],
  [{ discarded: ["/h/.claude"], granted: ["~/.claude"] }, "/h/.claude/a", "writable"],
  [
    { discarded: [`${NEEDS.writable[0]}/vendor`], granted: ["~"] },
    `${NEEDS.writable[0]}/vendor/a`,
    "discarded",
  ],
  [{ seesHome: true }, "/h/notes", "discarded"],
  [{ seesHome: true }, "/h/.ssh/key", "hidden"],
])("with the needs %j, %s is %s", (needs, path, access) => {
  expect(accessTo(path, needs)).toBe(access);
});

test("a checkout that holds the home folder loses only its held-out tests and history", () => {
  const facts = { home: "/h/code/app/home", personal: ["/h/code/app/home"] };
  const paths = ["src/a", "tests/holdout/a", ".git/HEAD"].map((path) => `/h/code/app/${path}`);
  expect(paths.map((path) => accessTo(path, {}, facts))).toEqual(["readOnly", "hidden", "hidden"]);
  expect(accessTo("/linked/src/a", {}, facts)).toBe("hidden");
});

test("no part of a checkout is opened where held-out tests could be anywhere in it", () => {
  const facts = { heldOut: ["**/*.held.js"] };
  expect(accessTo("/h/code/app/src/a.held.js", { granted: ["src"] }, facts)).toBe("hidden");
});

const { sandbox, reason } = await findSandbox("bubblewrap");

describe.skipIf(!sandbox)(sandbox ? "in bubblewrap" : `skipped: ${reason}`, () => {
  test.each([
    ["hidden", () => "hidden"],
    ["replaced", (room) => ({ replacedBy: room })],
  ])(
    "a granted home takes writes and gives no secret away, with the checkout %s",
    async (_, checkout) => {
      const home = scratchDir();
      const repo = repoAt(`${home}/code/app`, home);
      const [state, room] = [`${home}/.local/state/pawl`, scratchDir()];
      repo.write({
        "tests/holdout/a": "secret",
        "../../.local/state/pawl/repos/a": "secret",
        "../../.ssh/key": "secret",
        "../../.config/gh/hosts.yml": "secret",
        "../../.claude/.credentials.json": "login",
        "../../notes": "plain",
      });
      repo.git("init", "-q");
      repo.write({ ".git/description": "secret" });
      symlinkSync(`${state}/repos`, `${home}/shortcut`);
      for (const folder of [".git", "tests"]) mkdirSync(`${room}/${folder}`);
      const facts = readConfinementFacts({
        env: { ...repo.env, HOME: home },
        root: repo.root,
        state: [state],
        heldOut: ["tests/holdout/"],
      });
      const granted = ["~", "~/.claude", "~/shortcut", "tests", ".git"];
      const to = buildConfinement(facts, {
        writable: [room],
        granted,
        network: false,
        checkout: checkout(room),
      });
      const { output } = await runCommand({
        command:
          "cd; grep -rhsx -e secret -e login -e plain . | sort; touch made; mv .local a 2>/dev/null; mv code b 2>/dev/null",
        cwd: room,
        env: repo.env,
        timeoutMs: 120_000,
        confine: { sandbox, to },
      });
      expect(output).toBe("login\nplain\n");
      expect(["made", "a", "b"].map((name) => existsSync(`${home}/${name}`))).toEqual([
        true,
        false,
        false,
      ]);
    },
  );
});
