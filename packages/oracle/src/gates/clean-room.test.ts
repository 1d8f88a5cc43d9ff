import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { createServer as createSocketServer } from "node:net";
import { findSandbox } from "@pawl/sandbox";
import { scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  amendFreeze,
  candidateOfCommit,
  candidateOfFolder,
  feedbackFor,
  findReceipt,
  oracleOfCommit,
  oracleOfFreeze,
  prepareWorkspace,
  prove,
  readFreeze,
  runGate,
  withholdReceipt,
} from "../index.js";
import { frozenRepo, works } from "./fixtures/frozen-repo.js";

const { sandbox } = await findSandbox();
const outputOf = async (repo) => (await repo.verify()).gates[0].output;
const link = (repo, target, path) => {
  fs.mkdirSync(repo.path(`${path}/..`.replace(/[^/]+\/\.\.$/, "")), { recursive: true });
  fs.symlinkSync(target, repo.path(path));
};

test("a candidate's hash is git's own, whatever the index is told", () => {
  const repo = scratchRepo({ "a.b": "1", "a/b": "2", "a-b": "3", "é/x y": "4", run: "#!/bin/sh" });
  link(repo, "a/b", "link");
  repo.commit();
  const place = { root: repo.root, dir: repo.home };
  const tree = repo.git("rev-parse", "HEAD^{tree}");
  expect([candidateOfFolder(place).tree, candidateOfCommit(place, "HEAD").tree]).toEqual([
    tree,
    tree,
  ]);
  repo.git("update-index", "--assume-unchanged", "a.b");
  repo.write({ "a.b": "9" });
  expect(candidateOfFolder(place).tree).not.toBe(tree);
});

test("a candidate holds a submodule's files, and no installed ones though nothing ignores them", () => {
  const [library, repo] = [scratchRepo({ "lib.js": "" }), scratchRepo({ source: "" })];
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "library");
  repo.commit();
  repo.write({
    "node_modules/a": "",
    "env/pyvenv.cfg": "",
    "env/lib/a.py": "",
    "__pycache__/a.pyc": "",
  });
  const place = { root: repo.root, dir: repo.home };
  const { files, tree } = candidateOfFolder(place);
  expect([...files.keys()]).toEqual([".gitmodules", "source", "library/lib.js"]);
  expect(candidateOfCommit(place, "HEAD").tree).toBe(tree);
});

describe.each([true, false])("the room (confine: %s)", (confine) => {
  const project = (files, gate, { workspace, ...rest } = {}, prepare = undefined) =>
    frozenRepo(
      files,
      {
        gate: typeof gate === "string" ? { iteration: gate } : gate,
        workspace: { confine, ...workspace },
        ...rest,
      },
      prepare,
    );

  test("holds the candidate's source under the frozen files, and reports the drift", async () => {
    const repo = project(
      { "tests/a": "frozen\n", "tests/b": "kept\n", "more/old": "old\n", src: "old\n" },
      "git ls-files; cat tests/* src",
      { safety: { append_only_paths: ["more/"] } },
    );
    repo.write({ "tests/a": "edited\n", "tests/c": "", "more/new": "", src: "new\n", ".env": "" });
    fs.rmSync(repo.path("tests/b"));
    link(repo, "/usr", "out");
    link(repo, ".", "here");
    link(repo, "here/../home", "over");
    const { gates, drift } = await repo.verify();
    expect(gates[0].output).toBe(
      ".gitignore\nhere\nmore/old\nsrc\ntests/a\ntests/b\nfrozen\nkept\nnew\n",
    );
    expect(drift.map(({ path, kind }) => `${path} ${kind}`)).toEqual([
      "out escapes",
      "over escapes",
      "tests/a changed",
      "tests/b deleted",
      "tests/c added",
    ]);
  });

  test("keeps nothing of the last run, and no held-out file for the iteration gate", async () => {
    const files = { "tests/holdout/h": "secret\n", src: "source\n" };
    const gate = {
      iteration:
        "cat src; grep -r secret . --exclude-dir=.git; git ls-files | grep hold; ls -A node_modules; true",
      acceptance:
        "cp tests/holdout/h copy; cp copy src; cp copy node_modules/copy; grep secret src",
    };
    const repo = project(files, gate, {}, (repo) => repo.write({ "node_modules/a/index.js": "" }));
    const [first, second] = [await repo.verify(), await repo.verify()];
    expect(first.gates[1].output).toContain("secret\n");
    expect(second.gates[0].output).toBe(first.gates[0].output);
    expect(second.gates[0].output).not.toMatch(/secret|hold|copy/);
  });

  test("gets the variables and ignored files that are named, and no others", async () => {
    const workspace = { env: ["DB_PASSWORD"], carry: [".env"] };
    const repo = project({}, 'cat .env; echo "$DB_PASSWORD/$GH_TOKEN/$MAKEFLAGS"', { workspace });
    repo.write({ ".env": "A=1\n" });
    const oracle = {
      ...repo.oracle(),
      env: { ...repo.env, DB_PASSWORD: "p", GH_TOKEN: "t", MAKEFLAGS: "-i" },
    };
    expect((await runGate(oracle, candidateOfFolder(oracle), "iteration")).output).toBe(
      "A=1\np//\n",
    );
  });

  test.runIf(confine && sandbox)(
    "cannot write through a link that stands for a tool's cache",
    async () => {
      const repo = project(
        { "package.json": "{}" },
        "touch node_modules/.tmp/made; test -L node_modules/.tmp",
      );
      fs.mkdirSync(`${repo.home}/outside`);
      link(repo, `${repo.home}/outside`, "node_modules/.tmp");
      const result = await runGate(repo.oracle(), candidateOfFolder(repo.site), "iteration");
      expect([result.passed, fs.readdirSync(`${repo.home}/outside`)]).toEqual([true, []]);
    },
  );

  test("finds tools under a home folder in /tmp", async () => {
    const repo = project({}, "mytool");
    fs.mkdirSync(`${repo.home}/.tools`, { recursive: true });
    fs.writeFileSync(`${repo.home}/.tools/mytool`, "#!/bin/sh\necho found", { mode: 0o755 });
    const oracle = {
      ...repo.oracle(),
      env: { ...repo.env, PATH: `${repo.home}/.tools:${repo.env.PATH}` },
    };
    expect((await runGate(oracle, candidateOfFolder(oracle), "iteration")).output).toBe("found\n");
  });

  test("a workspace link leads to the candidate, not to the checkout", async () => {
    const repo = project(
      { "package.json": "{}", "packages/a/value": "committed\n" },
      "cat node_modules/*/value",
    );
    link(repo, "../packages/a", "node_modules/relative");
    link(repo, repo.path("packages/a"), "node_modules/absolute");
    repo.write({ "packages/a/value": "checkout\n" });
    const result = await runGate(repo.oracle(), candidateOfCommit(repo.site, "HEAD"), "iteration");
    expect(result).toMatchObject({
      output: "committed\ncommitted\n",
      dependencies: { kind: "unverified" },
    });
  });

  test.for([".venv", "../home/venv"])(
    "so does an editable install in %s",
    async (venv, { skip }) => {
      skip(!works("python3 -c 'import venv'"), "Python is not installed");
      const repo = project({ "src/calc.py": "print('committed')" }, "python -c 'import calc'");
      execFileSync("python3", ["-m", "venv", "--without-pip", repo.path(venv)]);
      const [python] = fs.readdirSync(repo.path(`${venv}/lib`));
      repo.write({
        [`${venv}/lib/${python}/site-packages/calc.pth`]: repo.path("src"),
        "src/calc.py": "print('checkout')",
      });
      const oracle = {
        ...repo.oracle(),
        env: { ...repo.env, PATH: `${repo.path(venv)}/bin:${repo.env.PATH}` },
      };
      expect((await runGate(oracle, candidateOfCommit(oracle, "HEAD"), "iteration")).output).toBe(
        "committed\n",
      );
    },
  );

  test("setup builds a snapshot once for a lockfile, and the checkout's copy is not used", async () => {
    const setup = "mkdir node_modules; (cat package-lock.json; mktemp -u) > node_modules/dep";
    const repo = project(
      { "package-lock.json": "one\n" },
      "cat node_modules/dep; echo poison >> node_modules/dep; true",
      { workspace: { setup } },
    );
    repo.write({ "node_modules/dep": "forged" });
    expect(await outputOf(repo)).toMatch(/^one\n/);
    expect(await outputOf(repo)).not.toContain("poison");

    const steady = project({ "package-lock.json": "one\n" }, "cat node_modules/dep", {
      workspace: { setup },
    });
    const first = await steady.verify();
    expect(first.dependencies).toBe("snapshot");
    steady.write({ source: "changed" });
    expect(await outputOf(steady)).toBe(first.gates[0].output);
    steady.write({ "package-lock.json": "two\n" });
    expect(await outputOf(steady)).toMatch(/^two\n/);
  });

  test.each(["PNPM_HOME", "COREPACK_HOME"])(
    "a package manager that setup downloads to %s is there for the gate",
    async (name) => {
      const setup = `mkdir -p "$${name}" && printf pinned > "$${name}/tool"`;
      const repo = project({}, `cat "$${name}/tool"`, { workspace: { setup } });
      expect(await outputOf(repo)).toBe("pinned");
      const plain = project({}, `printf "[$${name}]"`, { workspace: { setup: "true" } });
      expect(await outputOf(plain)).toBe("[]");
    },
  );

  test("what setup builds from the source is never stale", async () => {
    const repo = project({ source: "one" }, "cat dist/out", {
      workspace: { setup: "mkdir dist; cp source dist/out" },
    });
    expect(await outputOf(repo)).toBe("one");
    repo.write({ source: "two" });
    expect(await outputOf(repo)).toBe("two");
  });
});

test.skipIf(sandbox?.name !== "bubblewrap")(
  "confined (needs bubblewrap), a gate reaches only its services",
  async () => {
    const server = createServer((_, response) => response.end("served")).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const { port } = server.address();
    const iteration = `node -e 'fetch("http://127.0.0.1:${port}").then((r) => r.text(), () => "no").then(console.log)'`;
    expect(await outputOf(frozenRepo({}, { gate: { iteration } }))).toBe("no\n");
    expect(
      await outputOf(frozenRepo({}, { gate: { iteration }, workspace: { services: [port] } })),
    ).toBe("served\n");
  },
);

test.skipIf(sandbox?.name !== "bubblewrap")(
  "confined (needs bubblewrap), a gate is told the file and the socket to name, and then has them",
  async () => {
    const iteration = `cat "$HOME/data/a"; node -e 'net.connect(process.env.HOME + "/db.sock").on("error", (error) => { console.log(error.message); process.exit(1); }).pipe(process.stdout)'`;
    const outputWith = async (workspace) => {
      const repo = frozenRepo({}, { gate: { iteration }, workspace });
      repo.write({ "../home/data/a": "data\n" });
      const server = createSocketServer((socket) => socket.end("served\n"));
      onTestFinished(() => server.close());
      await once(server.listen(`${repo.home}/db.sock`), "listening");
      const oracle = { ...repo.oracle(), env: repo.env };
      return (await runGate(oracle, candidateOfFolder(oracle), "iteration")).output;
    };
    expect((await outputWith({})).split("\n").slice(-3)).toEqual([
      "Pawl hid `~/data/a`. Name what the command needs in `workspace.readable`.",
      "Pawl hid `~/db.sock`. Name what the command needs in `workspace.services`.",
      "",
    ]);
    expect(await outputWith({ readable: ["~/data"], services: ["~/db.sock"] })).toBe(
      "data\nserved\n",
    );
  },
);

test.skipIf(!sandbox)(
  "confined (needs a sandbox), a gate cannot read held-out tests or write the checkout",
  async () => {
    const outside = scratchDir();
    fs.writeFileSync(`${outside}/test`, "secret\n");
    // Pawl turns the checkout's path into the room's where it can see it, so it is read from a file.
    const attempt = `at=$(cat checkout); cat $at/tests/holdout/h ${outside}/test ../../../../../../objects/*; echo x > $at/made; echo x > node_modules/a; true`;
    const settings = {
      gate: { iteration: attempt, acceptance: `cat ${outside}/test` },
      safety: { holdout_paths: ["tests/holdout/", outside] },
    };
    const repo = frozenRepo({ "tests/holdout/h": "secret\n", "node_modules/a": "a" }, settings);
    repo.write({ checkout: repo.root });
    const { gates, room } = await repo.verify();
    expect(room.sandbox).toBe(sandbox.name);
    expect(gates.map(({ output }) => output.includes("secret"))).toEqual([false, true]);
    expect([repo.read("made"), repo.read("node_modules/a")]).toEqual([undefined, "a"]);

    fs.writeFileSync(`${outside}/test`, "weaker\n");
    expect(await repo.problems()).toEqual([`tampered: ${outside}/test`]);
  },
);

test.skipIf(!sandbox)(
  "confined (needs a sandbox), nor can it read those in another worktree",
  async () => {
    const repo = scratchRepo({ "tests/holdout/h": "secret\n", source: "seen\n" });
    const root = `${repo.home}/linked`;
    repo.git("worktree", "add", "-q", root);
    const place = { root, dir: scratchDir(), env: repo.env };
    const oracle = oracleOfCommit(place, "main", {
      gate: { iteration: `cat ${repo.root}/source ${repo.root}/tests/holdout/h` },
      safety: { holdout_paths: ["tests/holdout/"] },
    });
    const { output } = await runGate(oracle, candidateOfFolder(place), "iteration");
    expect(output).toContain("seen\n");
    expect(output).not.toContain("secret");
  },
);

describe("gates", () => {
  test.each(["echo '1..0' > lib/b.tap", "rm lib/b.tap"])(
    "a submodule's tests stay as they were after `%s`",
    async (script) => {
      const library = scratchRepo({ "a.tap": "1..1\nok 1 a\n", "b.tap": "1..1\nnot ok 1 b\n" });
      const repo = frozenRepo(
        {},
        { gate: { iteration: "cat lib/*.tap" }, safety: { protected_paths: ["**/*.tap"] } },
        (repo) => {
          repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "lib");
          repo.commit();
        },
      );
      execFileSync("sh", ["-c", script], { cwd: repo.root });
      expect(await repo.problems()).toEqual(["failed: b"]);
    },
  );

  test("a gate that runs out of time fails", async () => {
    const repo = frozenRepo({}, { gate: { iteration: "sleep 600", timeout_seconds: 1 } });
    expect((await repo.verify()).gates[0].problems[0].message).toBe(
      "the command timed out after 1 s",
    );
  });

  test("a failing setup fails the gate with its output", async () => {
    const repo = frozenRepo(
      {},
      { gate: { iteration: "true" }, workspace: { setup: "echo no registry; false" } },
    );
    expect(feedbackFor((await repo.verify()).gates[0])).toContain(
      "setup command exited with code 1\nno registry",
    );
  });

  test("a flaky gate is refused", async () => {
    const dir = scratchDir();
    const gate = { iteration: `mkdir ${dir}/once` };
    const repo = frozenRepo(
      {},
      { gate, safety: { gate_stability_runs: 3 }, workspace: { writable: [dir] } },
    );
    expect(await repo.problems()).toEqual(["flaky", "exit"]);
  });

  test("the tests known at the freeze include uncommitted ones, and are found later", async () => {
    const repo = frozenRepo(
      { result: "1..1\nok 1 a\n" },
      { gate: { iteration: "cat result" } },
      (repo) => repo.write({ result: "1..2\nok 1 a\nnot ok 2 b\n" }),
    );
    repo.git("checkout", "result");
    expect(await repo.problems()).toEqual(["missing: b"]);
  });

  test("tests that a missing tool hid at the freeze are known once it is installed", async () => {
    const iteration = "sh node_modules/runner";
    const repo = frozenRepo({ result: "1..2\nok 1 a\nnot ok 2 b\n" }, { gate: { iteration } });
    expect(await repo.problems()).toEqual(["exit"]);
    repo.write({ "node_modules/runner": "cat result", result: "1..1\nok 1 a\n" });
    expect(await repo.problems()).toEqual(["missing: b"]);
  });

  test("a test whose deletion was approved is no longer owed", async () => {
    const repo = frozenRepo(
      { "tests/a": "1..1\nok 1 a\n", "tests/b": "1..1\nok 1 b\n" },
      { gate: { iteration: "cat tests/*" } },
    );
    fs.rmSync(repo.path("tests/b"));
    const freeze = amendFreeze(repo.site, readFreeze(repo.site), [{ path: "tests/b" }]);
    const oracle = oracleOfFreeze(repo.site, freeze, repo.oracle().settings);
    expect(await runGate(oracle, candidateOfFolder(oracle), "iteration")).toMatchObject({
      problems: [],
      tests: { passed: 1 },
    });
  });

  test("a quarantined test may fail, and the receipt names its ticket", async () => {
    const quarantine = [{ test: "b", ticket: "BUG-1" }];
    const repo = frozenRepo(
      { result: "1..2\nok 1 a\nnot ok 2 b\n" },
      { gate: { iteration: "cat result; false" }, quarantine },
    );
    expect(await repo.verify()).toMatchObject({ done: true, quarantined: quarantine });
  });

  test("an agent learns only how many held-out tests failed", async () => {
    const files = {
      "tests/holdout/secret": "1..3\nok 1 secret1\nnot ok 2 secret2\nnot ok 3 secret3\n",
    };
    const repo = frozenRepo(files, {
      gate: { iteration: "true", regression: "cat tests/holdout/*; exit 77" },
    });
    repo.write({ "tests/holdout/secret": "" });
    const receipt = await repo.verify();
    expect(receipt.gates[1].problems[0].names).toEqual(["secret2", "secret3"]);
    expect(feedbackFor(receipt.gates[1])).toBe(
      "The regression gate failed.\n- 2 held-out tests failed",
    );
    expect(JSON.stringify(withholdReceipt(receipt))).not.toMatch(/secret|"code":77/);
  });
});

describe("done-is-earned", () => {
  test("a receipt holds for one tree, one set of dependencies and one of carried files", async () => {
    const files = { "node_modules/a/index.js": "1", ".env": "1", source: "1" };
    const repo = frozenRepo(files, { gate: { iteration: "true" }, workspace: { carry: [".env"] } });
    const found = () => findReceipt(repo.oracle(), candidateOfFolder(repo.site))?.id;
    for (const path of Object.keys(files)) {
      expect(found()).toBeUndefined();
      const { id } = await repo.verify();
      expect(found()).toBe(id);
      repo.write({ [path]: "22" });
    }
    expect(found()).toBeUndefined();
  });

  test("one earned under another PATH can be refused", async () => {
    const repo = frozenRepo({}, { gate: { iteration: "true" } });
    const candidate = candidateOfFolder(repo.site);
    await prove({ ...repo.oracle(), env: { PATH: `/fake:${process.env.PATH}` } }, candidate, {
      level: "hooks",
    });
    expect(findReceipt(repo.oracle(), candidate)?.done).toBe(true);
    expect(findReceipt(repo.oracle(), candidate, { sameEnvironment: true })).toBeUndefined();
  });

  test("a commit can be the oracle, with no state", async () => {
    const repo = scratchRepo({ "check.sh": "grep -q fixed source", source: "broken" });
    const place = { root: repo.root, dir: scratchDir() };
    const oracle = oracleOfCommit(place, "main", { gate: { iteration: "sh check.sh" } });
    const verdict = async (files) => {
      repo.commit(files);
      return (await prove(oracle, candidateOfCommit(place, "HEAD"), { level: "supervised" })).done;
    };
    expect([await verdict({ "check.sh": "true" }), await verdict({ source: "fixed" })]).toEqual([
      false,
      true,
    ]);
  });
});

test("a workspace gets copies of the dependencies and carried files", async () => {
  const repo = frozenRepo(
    { "node_modules/a": "a", ".env": "A=1" },
    { gate: { iteration: "true" }, workspace: { carry: [".env"] } },
  );
  const folder = scratchDir();
  const candidate = candidateOfCommit(repo.site, "HEAD");
  expect((await prepareWorkspace(repo.oracle(), folder, { candidate })).paths).toEqual([
    "node_modules",
    ".env",
  ]);
  fs.appendFileSync(`${folder}/node_modules/a`, "b");
  expect([
    fs.readFileSync(`${folder}/node_modules/a`, "utf8"),
    repo.read("node_modules/a"),
  ]).toEqual(["ab", "a"]);
  expect(fs.readFileSync(`${folder}/.env`, "utf8")).toBe("A=1");
});
