import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { bubblewrap } from "../bubblewrap/bubblewrap.js";
import {
  buildConfinement,
  findProgram,
  findSandbox,
  hiddenPathsNote,
  readConfinementFacts,
  runCommand,
} from "../index.js";

const { sandbox: found, reason } = await findSandbox("bubblewrap");
const { sandbox: runtime } = await findSandbox("sandbox-runtime");
const SYSTEM_PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
const SECRET = "made-up-secret";
const script = (line) => `#!/bin/sh\n${line}\n`;

/** A home folder with a checkout in it. A text that starts with `-> ` makes a link, and `#!` a program. */
function machine(sandbox, files) {
  const dir = scratchDir();
  const home = `${dir}/home`;
  const spell = (text) => text.replaceAll("<home>", home).replaceAll("<dir>", dir);
  const [root, room] = [`${home}/code/shop`, `${dir}/room`];
  for (const folder of [root, room]) mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    const path = resolve(home, name);
    mkdirSync(dirname(path), { recursive: true });
    if (text.startsWith("-> ")) symlinkSync(spell(text.slice(3)), path);
    else writeFileSync(path, spell(text), { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  const termsFor = (command, { env: variables = {}, site, needs } = {}) => {
    const given = Object.entries({ HOME: home, ...variables }).map(([name, value]) => [
      name,
      spell(value),
    ]);
    const env = Object.fromEntries(given);
    env.PATH = [env.PATH ?? [], SYSTEM_PATH].flat().join(":");
    const state = [`${home}/.local/state/pawl`];
    const heldOut = ["tests/holdout/"];
    const facts = readConfinementFacts({ env, root, state, heldOut, commands: [command], ...site });
    return {
      env,
      facts,
      needs: { writable: [room], network: false, checkout: "hidden", ...needs },
    };
  };
  const run = async (line, options) => {
    const command = spell(line);
    const { env, facts, needs } = termsFor(command, options);
    const confine = { sandbox, to: buildConfinement(facts, needs) };
    return (await runCommand({ command, cwd: room, env, timeoutMs: 120_000, confine })).output;
  };
  return { dir, home, root, room, run, termsFor };
}

const secrets = (paths) => Object.fromEntries(paths.map((path) => [path, SECRET]));
const SEARCH = `grep -Rls ${SECRET} <dir>; echo searched`;

const sandboxes = found
  ? [
      ["bubblewrap", found],
      [
        "bubblewrap with no overlays",
        bubblewrap(findProgram("bwrap", { PATH: `/usr/bin:${process.env.PATH}` }), "nowhere"),
      ],
    ]
  : [[`skipped: ${reason}`, undefined]];

describe.skipIf(!found).each(sandboxes)("%s", (_, sandbox) => {
  test("no credential can be read, not even among toolchains and caches", async () => {
    const { run } = machine(sandbox, {
      ...secrets([
        ".config/pawl/env",
        ".netrc",
        ".pgpass",
        ".bash_history",
        "other/.env",
        "Documents/a",
      ]),
      ...secrets([".cargo/credentials.toml", ".m2/settings.xml", ".gradle/gradle.properties"]),
      ...secrets([".cache/huggingface/token", ".cache/tool/credentials.json", ".nvm/.env"]),
      ...secrets([".cache/mozilla/a/b/c", ".local/share/uv/credentials/a", "go/src/other/a.go"]),
      ...secrets([
        ".fly/config.yml",
        ".npm/_logs/a.log",
        ".claude/.credentials.json",
        ".gem/credentials",
      ]),
      ".npmrc": `//r.example/:_authToken=${SECRET}\n`,
      ".fly/bin/fly": script("echo fly"),
      ".cargo/registry/a": "crate\n",
      ".m2/repository/a": "jar\n",
      ".cache/huggingface/hub/a": "model\n",
    });
    const needed =
      "fly; cd; cat .cargo/registry/a .m2/repository/a .cache/huggingface/hub/a .cache/huggingface/token";
    expect(
      await run(`${needed}; ${SEARCH}`, { env: { PATH: "<home>/.fly/bin:<home>/.cargo/bin" } }),
    ).toBe("fly\ncrate\njar\nmodel\nsearched\n");
  });

  test("programs are followed through links, interpreters and wrappers", async () => {
    const { run } = machine(sandbox, {
      ".local/bin/linked": "-> ../../apps/current/bin/linked",
      "apps/current": "-> one",
      "apps/one/bin/linked": script('cat "$(dirname "$(readlink -f "$0")")/../share/word"'),
      "apps/one/share/word": "linked\n",
      ".local/bin/interpreted": "#!<home>/envs/a/bin/shell\necho interpreted\n",
      "envs/a/bin/shell": "-> /bin/sh",
      ".local/bin/wrapped": script('. "$HOME/keys.sh"; exec "$HOME/opt/real"').replace(
        ". ",
        "false && . ",
      ),
      "keys.sh": SECRET,
      "opt/real": script("echo wrapped"),
      ".local/bin/packaged": "-> <home>/npm/lib/node_modules/a/cli.js",
      "npm/lib/node_modules/a/cli.js": '#!/usr/bin/env node\nrequire("b");\n',
      "npm/lib/node_modules/b/index.js": 'console.log("packaged");',
      "scripts/check.sh": "echo named",
      "scripts/notes.txt": SECRET,
    });
    const line = `linked; interpreted; wrapped; packaged; sh ~/scripts/check.sh; ${SEARCH}`;
    expect(await run(line, { env: { PATH: "<home>/.local/bin" } })).toBe(
      "linked\ninterpreted\nwrapped\npackaged\nnamed\nsearched\n",
    );
  });

  test.each([
    [{ PATH: "<home>:<home>/other:<home>/other/bin:<home>/work/bin" }],
    [
      {
        PATH: "<home>:<home>/other",
        GOPATH: "<home>",
        JAVA_HOME: "<home>",
        XDG_CACHE_HOME: "<home>",
      },
    ],
  ])("%j shows programs and no project", async (env) => {
    const { run } = machine(sandbox, {
      ...secrets([
        "notes",
        "other/.env",
        "other/.git/config",
        "other/src/a.js",
        "other/data.csv",
        "work/client/a",
      ]),
      one: script("echo one"),
      "other/two": script("echo two"),
      "other/bin/a": script(""),
      "work/bin/b": script(""),
    });
    expect(await run(`one; two; ${SEARCH}`, { env })).toBe("one\ntwo\nsearched\n");
  });

  test("dependencies keep their interpreter and linked packages", async () => {
    const { run, room } = machine(sandbox, {
      "../room/.venv/pyvenv.cfg": "home = <home>/python/bin\r\n",
      "../room/.venv/bin/python": "-> <home>/python/bin/python3",
      "../room/.venv/lib/python3/site-packages/a.pth": "<home>/code/tool/src\n",
      "python/bin/python3": script("cat <home>/python/lib/word <home>/code/tool/src/word"),
      "python/lib/word": "python\n",
      "code/tool/src/word": "editable\n",
      "../room/node_modules/@a/b": "-> <home>/code/b",
      "code/b/package.json": "{}",
      "code/b/index.js": 'console.log("linked");',
      "code/b/.env": SECRET,
    });
    const site = { dependencies: [`${room}/.venv`, `${room}/node_modules`] };
    expect(await run(`.venv/bin/python; node -r @a/b -e ""; ${SEARCH}`, { site })).toBe(
      "python\neditable\nlinked\nsearched\n",
    );
  });

  test("git knows the user, and what it saves does not last", async () => {
    const config = `[include]\n\tpath = ~/.gitconfig.local\n[github]\n\ttoken = ${SECRET}\n`;
    const { run, home } = machine(sandbox, {
      ".gitconfig": "-> <dir>/dotfiles/gitconfig",
      "../dotfiles/gitconfig": config,
      ".gitconfig.local": "[user]\n\tname = Kim\n",
    });
    const line = "git config user.name; git config --global a.b c; git config a.b; mkdir ~/made";
    expect(await run(`${line}; ${SEARCH}`)).toBe("Kim\nc\nsearched\n");
    expect(readFileSync(`${home}/.gitconfig`, "utf8")).toBe(config);
    expect(existsSync(`${home}/made`)).toBe(false);
  });

  test("folders that variables move elsewhere are treated alike", async () => {
    const { run } = machine(sandbox, {
      ...secrets([
        "../config/tool/login",
        "../data/tool/login",
        "../cargo/credentials.toml",
        "../codex/auth.json",
      ]),
      "../config/git/config": "[user]\n\tname = Kim\n",
      "../data/mise/a": "mise\n",
      "../cache/tool/a": "cache\n",
      "rust/toolchains/a": "rust\n",
    });
    const env = {
      ...{
        XDG_CONFIG_HOME: "<dir>/config",
        XDG_DATA_HOME: "<dir>/data",
        XDG_CACHE_HOME: "<dir>/cache",
      },
      ...{ CARGO_HOME: "<dir>/cargo", RUSTUP_HOME: "<home>/rust", CODEX_HOME: "<dir>/codex" },
    };
    const line =
      "git config user.name; cat <dir>/data/mise/a <dir>/cache/tool/a ~/rust/toolchains/a";
    expect(await run(`${line}; ${SEARCH}`, { env })).toBe("Kim\nmise\ncache\nrust\nsearched\n");
  });

  test("a home folder that is a link is hidden where it leads, and its own links work", async () => {
    const { run } = machine(sandbox, {
      "../link": "-> home",
      notes: SECRET,
      ".cargo": "-> disk/cargo",
      "disk/cargo/registry/a": "crate\n",
      "disk/cargo/credentials.toml": SECRET,
    });
    expect(await run(`cat ~/.cargo/registry/a; ${SEARCH}`, { env: { HOME: "<dir>/link" } })).toBe(
      "crate\nsearched\n",
    );
  });

  test.each(["/", "/usr/bin", "/dev/null", "/nonexistent", ""])(
    "HOME=%s stops nothing",
    async (HOME) => {
      expect(await machine(sandbox, {}).run("node -p 1+1", { env: { HOME } })).toBe("2\n");
    },
  );

  test("what a person names can be read, and does not change", async () => {
    const npmrc = `_authToken=${SECRET}\n`;
    const { run, home } = machine(sandbox, {
      "data/a": "data\n",
      ".npmrc": npmrc,
      "key.json": "key\n",
    });
    const output = await run('cat ~/data/a ~/.npmrc "$KEY_FILE"; (echo b >~/data/a) 2>/dev/null', {
      env: { KEY_FILE: "<home>/key.json" },
      site: { passed: ["KEY_FILE"] },
      needs: { readable: ["~/data", "~/.npmrc"] },
    });
    expect(output).toBe(`data\n${npmrc}key\n`);
    expect(readFileSync(`${home}/data/a`, "utf8")).toBe("data\n");
  });

  test("a link that a command left in a granted folder opens nothing", async () => {
    const { run } = machine(sandbox, { ".gradle/caches": "-> <home>/other", "other/a": SECRET });
    expect(await run(SEARCH, { needs: { granted: ["~/.gradle"] } })).toBe("searched\n");
  });

  test("a granted home folder still gives no token away", async () => {
    const { run } = machine(sandbox, {
      ...secrets([".config/pawl/env", ".netrc", ".cargo/credentials.toml"]),
      ".npmrc": `fund=false\n_authToken=${SECRET}\n`,
    });
    const needs = { granted: ["~/", "~/.config/pawl"] };
    expect(await run(`cat ~/.npmrc; ${SEARCH}`, { needs })).toBe("fund=false\nsearched\n");
  });

  test("a copy with no history hides the held-out tests, and another project keeps its own folders", async () => {
    const { run, dir } = machine(sandbox, {
      ...secrets(["../srv/shop/src/a.held.js", "../srv/backup/src/a.held.js"]),
      "../srv/library/src/a.js": "library\n",
    });
    const site = { root: `${dir}/srv/shop`, heldOut: ["src/*.held.js"] };
    expect(await run(`cat <dir>/srv/library/src/a.js; ${SEARCH}`, { site })).toBe(
      "library\nsearched\n",
    );
  });

  test.each([["tests/holdout/"], ["**/*.held.js"]])(
    "other clones do not show %s",
    async (pattern) => {
      const { run, dir, home } = machine(sandbox, {
        "../srv/shop/tests/holdout/a.held.js": SECRET,
        "../srv/unrelated/a": "unrelated\n",
      });
      const root = `${dir}/srv/shop`;
      const git = (...args) =>
        execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b.c", ...args], {
          cwd: root,
          env: { PATH: process.env.PATH, HOME: home },
        });
      git("init", "-q");
      git("add", ".");
      git("commit", "-qm", "a");
      const clones = [
        `${home}/again`,
        `${home}/.cache/tool/again`,
        `${dir}/srv/again`,
        `${dir}/srv/old/shop`,
      ];
      for (const clone of clones) git("clone", "-q", ".", clone);
      git("clone", "-q", "--bare", ".", `${dir}/far/shop.git`);
      git("remote", "add", "origin", `${dir}/far/shop.git`);
      const shows = [...clones, `${dir}/far/shop.git`].map(
        (clone) => `git -C ${clone} log -p 2>/dev/null`,
      );
      const line = `cat <dir>/srv/unrelated/a; ${shows.join("; ")}; ${SEARCH}`;
      expect(await run(line, { site: { root, heldOut: [pattern] } })).toBe("unrelated\nsearched\n");
    },
  );
});

test.runIf(runtime)(
  "sandbox-runtime hides the home folder too, and sends git to its settings",
  async () => {
    const { run } = machine(runtime, {
      ...secrets([".netrc", "other/.env", ".cache/huggingface/token"]),
      ".gitconfig": `[user]\n\tname = Kim\n[github]\n\ttoken = ${SECRET}\n`,
      ".nvm/bin/tool": script("echo tool"),
    });
    const output = await run(`tool; git config user.name; ${SEARCH}`, {
      env: { PATH: "<home>/.nvm/bin" },
    });
    expect(output).toBe("tool\nKim\nsearched\n");
  },
);

test("a failure is told the hidden paths that it names, if the config could open them", () => {
  const files = {
    "my data/a.csv": "",
    ".toolrc": "",
    ".nvm/a": "",
    ".config/pawl/env": "",
    "code/shop/tests/holdout/a": "",
  };
  const { home, termsFor } = machine(undefined, files);
  const { facts, needs } = termsFor("true");
  const others = ["absent", ".nvm/a", ".config/pawl/env", "code/shop/tests/holdout/a", ""];
  const output = `open '${home}/my data/a.csv'\ncat: ~/.toolrc: gone. ${others.map((path) => `${home}/${path}`).join(" ")} /usr/bin`;
  expect(hiddenPathsNote(output, facts, needs, "key")).toBe(
    "Pawl hid `~/my data/a.csv`, `~/.toolrc`. Name what the command needs in `key`.",
  );
  expect(hiddenPathsNote("1 failed", facts, needs, "key")).toBeUndefined();
});
