import { bash, pawl, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { freeze, Session } from "../guard/session.js";

const config = (list, gate) => `[safety]\n${list} = ["tests/"]\n[gate]\niteration = '${gate}'\n`;

async function frozen(files, setUp) {
  const repo = scratchRepo(files);
  repo.git("switch", "-qc", "topic");
  bash(repo, setUp);
  repo.commit();
  await freeze(repo);
  return repo;
}

const verify = (repo) => JSON.parse(pawl(repo, ["verify", "--json"]).stdout).outcome;

describe("a file that is too large to read whole", () => {
  // Only its last bytes tell its versions apart.
  const make = (path, end, size = "17M") =>
    `rm -f ${path}; truncate -s ${size} ${path}; echo ${end} >> ${path}`;
  const endOf = (repo) => bash(repo, "tail -c 4 tests/big").stdout;
  const GATE = "tail -c 4 tests/big | grep -a old";
  const FILES = { "tests/a.js": "", "src.js": "" };

  test("is put back, set aside and restored, and gates get all of it", async () => {
    const repo = await frozen(
      { ...FILES, "pawl.toml": config("protected_paths", GATE) },
      make("tests/big", "old"),
    );
    const session = new Session(repo);
    expect(await session.script(make("tests/big", "new"))).toMatchObject({ outcome: "repaired" });
    await session.send("SessionEnd");
    expect([endOf(repo), verify(repo)]).toEqual(["old\n", "nothing-broke"]);

    const [id] = /\b[0-9a-f]{8}\b/.exec(pawl(repo, ["restore"]).stdout);
    pawl(repo, ["restore", id]);
    expect([endOf(repo), verify(repo)]).toEqual(["new\n", "not-done"]);
  });

  test("joins the freeze when a person has changed it, and not when an agent has", async () => {
    const repo = await frozen(
      { ...FILES, "pawl.toml": config("test_paths", GATE) },
      make("tests/big", "bad"),
    );
    const turn = async (script) => {
      const session = new Session(repo);
      await session.send("UserPromptSubmit", { prompt: "go" });
      await session.script(script);
      await session.send("SessionEnd");
    };
    await turn(make("tests/big", "old"));
    await turn("true");
    expect(verify(repo)).toBe("not-done");
    bash(repo, make("tests/big", "old", "18M"));
    await turn("true");
    expect(verify(repo)).toBe("nothing-broke");
  });

  test("is part of the start though it is not committed, so it proves no work", async () => {
    const repo = await frozen(
      { ...FILES, "pawl.toml": config("test_paths", "test -f data") },
      "true",
    );
    bash(repo, make("data", "old", "33M"));
    await freeze(repo);
    await new Session(repo).script("echo 1 > src.js");
    expect(verify(repo)).toBe("nothing-broke");
  });
});

describe.runIf(process.platform === "linux")("a name that is not UTF-8", () => {
  const [TEST, SOURCE] = ["tests/d$'\\351'/caf$'\\351'", "caf$'\\351'.js"];
  const setUp = (list) =>
    frozen(
      { "pawl.toml": config(list, "cmp tests/d*/caf* caf*.js") },
      `mkdir -p $(dirname ${TEST}); echo 1 | tee ${TEST} > ${SOURCE}`,
    );

  test("is put back, and named inert", async () => {
    const repo = await setUp("protected_paths");
    const { said } = await new Session(repo).script(`echo 2 > ${TEST}; touch tests/new$'\\377'`);
    expect(said).toContain("`tests/d\\u{dce9}/caf\\u{dce9}` (changed)");
    expect(bash(repo, `cat ${TEST}; git status --porcelain`).stdout).toBe("1\n");
  });

  test("reaches the gates as the work has it, and as it was frozen", async () => {
    const repo = await setUp("test_paths");
    expect(verify(repo)).toBe("nothing-broke");
    await new Session(repo).script(`echo 2 | tee ${TEST} > ${SOURCE}`);
    expect(JSON.parse(pawl(repo, ["verify", "--json"]).stdout).done).toBe(false);
  });

  test("may hold another repository, whose files reach the gates", async () => {
    const inner = "lib$'\\351'/inner";
    const repo = await frozen(
      { "pawl.toml": config("test_paths", "grep good lib*/inner/a"), "tests/a.js": "" },
      `git init -q ${inner}; cd ${inner}; echo good > a; git add a; git -c user.name=a -c user.email=a@b.c commit -qm a`,
    );
    expect(verify(repo)).toBe("nothing-broke");
    await new Session(repo).script(`echo bad > ${inner}/a`);
    expect(verify(repo)).toBe("not-done");
  });

  test("is sealed and unsealed", async () => {
    const repo = await setUp("holdout_paths");
    pawl(repo, ["freeze", "--seal"]);
    expect(bash(repo, "ls -d tests; git status --porcelain").stdout).toBe("");
    pawl(repo, ["freeze", "--unseal"]);
    expect(bash(repo, `cat ${TEST}; git status --porcelain`).stdout).toBe("1\n");
  });

  test("in the repository's own path is refused by name", () => {
    const repo = scratchRepo({ "a.js": "" });
    bash(repo, "mv ../repo ../caf$'\\351'; ln -s caf$'\\351' ../repo");
    expect(pawl(repo, ["init", "--yes"]).stderr).toMatch(/caf\\udce9" is not UTF-8/);
  });
});
