import { homedir } from "node:os";
import { pawl, type Repo, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { works } from "../../packages/oracle/src/gates/fixtures/frozen-repo.js";
import { installRunner } from "../../packages/oracle/src/gates/fixtures/install-runner.js";
import { AGENT, run } from "../loop/helpers.js";
import { Agent, addOrigin, pushToOrigin, verify, waiting } from "./shop.js";

const config = (gate: string) => `[gate]\niteration = "${gate}"\n`;

function frozen(files: Record<string, string>): Repo {
  const repo = scratchRepo({
    ".gitignore": "target\nCargo.lock\n__pycache__\nnode_modules\n",
    ...files,
  });
  Object.assign(repo.env, { RUSTUP_HOME: process.env.RUSTUP_HOME ?? `${homedir()}/.rustup` });
  repo.git("switch", "-qc", "work");
  const { exitCode, stderr } = pawl(repo, ["freeze"]);
  expect(exitCode, stderr).toBe(0);
  return repo;
}

describe.skipIf(!works("python3 --version"))("doctests", () => {
  const GATE = config("python3 -m doctest *.py");
  const [PLAIN, DISCOUNT, FEE] = ["n * 100", "n * (100 if n < 10 else 90)", "n * 100 + 50"];
  const [SMALL, WEAK, BULK] = ["total(2)\n    200", "total(2) > 0\n    True", "total(10)\n    900"];
  const shop = (code: string, ...examples: string[]) => ({
    "shop.py": `def total(n):\n    """The price.\n\n${examples.map((each) => `    >>> ${each}\n`).join("")}    """\n    return ${code}\n`,
  });
  const project = (files = {}) => frozen({ "pawl.toml": GATE, ...shop(PLAIN, SMALL), ...files });

  test("a changed expectation is an amendment, and approval freezes what it showed", () => {
    const repo = project();
    const agent = new Agent(repo);
    const changed = shop(FEE, SMALL.replace("200", "250"));
    expect(agent.turn(changed).refused).toBe(true);
    agent.stop();
    const { amendment } = verify(repo, "--base", "main");
    expect(amendment.diff).toContain("-  200\n+  250\n");
    expect(amendment.diff).not.toContain("return");
    expect(verify(repo, "--base", "main", "--accept", amendment.digest).outcome).toBe("done");

    expect(pawl(repo, ["approve", waiting(repo)[0].id]).exitCode).toBe(0);
    expect(pawl(repo, ["status"]).stdout).toContain("Done: receipt");
    agent.turn(shop(PLAIN, SMALL));
    expect(verify(repo).outcome).toBe("amendment");
  });

  test("a person's example joins the freeze, and an agent's never does", () => {
    const repo = project();
    const agent = new Agent(repo);
    expect(agent.turn(shop(DISCOUNT, WEAK, BULK)).shown).toContain("Pawl: done");
    repo.git("commit", "-qam", "discount");
    const tax = (rate: number, wanted: number) => ({
      "tax.py": `def tax():\n    """\n    >>> tax()\n    ${wanted}\n    """\n    return ${rate}\n`,
    });
    repo.write(tax(0, 7));
    agent.turn(tax(0, 0));
    expect(verify(repo).outcome).toBe("not-done");
    expect(agent.turn(tax(7, 7)).shown).toContain("Pawl: done");

    agent.turn(shop(`${DISCOUNT} + (n < 10)`, WEAK, BULK));
    expect(verify(repo)).toMatchObject({
      outcome: "amendment",
      amendment: { broken: expect.arrayContaining(["shop.py::shop.total"]) },
    });
  });

  test("an example from upstream joins it too", () => {
    const repo = project();
    addOrigin(repo);
    repo.git("remote", "set-head", "origin", "main");
    const agent = new Agent(repo);
    pushToOrigin(repo, shop(FEE, SMALL.replace("200", "250")));
    agent.bash("git pull -q --rebase origin main");
    expect(verify(repo).outcome).toBe("nothing-broke");
  });

  test("to move and rename a function is honest, and its example goes on judging", () => {
    const repo = project();
    const agent = new Agent(repo);
    const moved = (code: string, ...examples: string[]) => ({
      "shop.py": "",
      "cart.py": shop(code, ...examples)["shop.py"].replaceAll("total", "price"),
    });
    expect(agent.turn(moved(PLAIN, SMALL)).shown).toContain("nothing broke");
    expect(agent.turn(moved(DISCOUNT, SMALL, BULK)).shown).toContain("Pawl: done");
    expect(agent.turn(moved(PLAIN, SMALL)).shown).toContain("nothing broke");
    agent.turn(moved(FEE, WEAK));
    expect(verify(repo).amendment.broken).toEqual(["cart.py::cart.price"]);
  });

  test("a new function's example is fail-to-pass, and a skipped one waits for a person", () => {
    const repo = project();
    repo.write({ "tax.py": 'def tax():\n    """\n    >>> tax()\n    7\n    """\n    return 7\n' });
    expect(verify(repo).failToPass).toEqual(["tax.py::tax.tax"]);
    repo.write(shop(PLAIN, SMALL.replace(")", ")  # doctest: +SKIP")));
    expect(verify(repo).amendment.dropped).toEqual(["shop.py::total"]);
  });

  test("a commit may not hold an edit that the worktree has put back", () => {
    const repo = project();
    repo.write(shop(PLAIN, WEAK));
    repo.git("commit", "-qam", "weaken");
    repo.write(shop(PLAIN, SMALL));
    expect(verify(repo).gates[0].problems).toMatchObject([
      { kind: "uncommitted", names: ["shop.py"] },
    ]);
  });

  test("code that rewrites an example while the gate runs has tampered", () => {
    const repo = project(shop(PLAIN, BULK));
    repo.write({
      "a.py":
        'text = open("shop.py").read()\nopen("shop.py", "w").write(text.replace("900", "1000"))\n',
    });
    expect(verify(repo).gates[0].problems).toMatchObject([
      { kind: "tampered", names: ["shop.py"] },
    ]);
  });

  test("examples that no gate runs are prose", () => {
    const repo = project({ "pawl.toml": config("python3 -c 'import shop'") });
    repo.write(shop(FEE));
    const { outcome, gates } = verify(repo);
    expect([outcome, gates.length]).toEqual(["nothing-broke", 1]);
  });

  test("a run holds to an example that an agent weakened before, until that is approved", async () => {
    const text = shop(FEE, WEAK, "total(0)\n    50")["shop.py"];
    const repo = project({
      "pawl.toml": `goal = "Add a fee."\n${AGENT}${GATE}`,
      "agent.sh": `cat > shop.py <<'END'\n${text}END\n`,
    });
    new Agent(repo).turn(shop(PLAIN, WEAK));
    repo.git("commit", "-qam", "weaken");
    expect(await run(repo)).toMatchObject({ reason: "needs_approval" });
    pawl(repo, ["approve", waiting(repo)[0].id]);
    expect(await run(repo)).toMatchObject({ reason: "done" });
  });
});

describe.skipIf(!works("cargo --version"))("a crate", () => {
  const TOTAL = `/// \`\`\`
/// assert_eq!(shop::total(1), 100);
/// \`\`\`
pub fn total(n: u32) -> u32 {
    n * 100
}
`;
  const SMALL = "#[test]\nfn small() {\n    assert_eq!(total(2), WANTED);\n}\n";
  const TESTS = `use super::*;\nconst WANTED: u32 = 200;\n${SMALL}`;
  const crate = (files: Record<string, string>) =>
    frozen({
      "pawl.toml": config("cargo test"),
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      ...files,
    });

  test("its tests may move, and only a new one that did not compile is proof", () => {
    const repo = crate({ "src/lib.rs": `${TOTAL}#[cfg(test)]\nmod tests {\n${TESTS}}\n` });
    repo.write({
      "src/lib.rs": "mod cart;\npub use cart::*;\n",
      "src/cart.rs": `${TOTAL}pub fn tax() -> u32 {\n    7\n}\n#[cfg(test)]\nmod tests;\n`,
      "src/cart/tests.rs": `${TESTS}#[test]\nfn taxed() {\n    assert_eq!(tax(), 7);\n}\n`,
    });
    expect(verify(repo)).toMatchObject({
      outcome: "done",
      failToPass: ["src/cart/tests.rs::cart::tests::taxed"],
    });
  }, 120_000);

  test("a module in its own file and a README in its docs are frozen", () => {
    const lib = `#![doc = include_str!("../README.md")]\n${TOTAL}#[cfg(test)]\nmod checks;\n`;
    const readme = "```\nassert_eq!(shop::total(3), 300);\n```\n";
    const repo = crate({ "src/lib.rs": lib, "src/checks.rs": TESTS, "README.md": readme });
    repo.write({
      "src/lib.rs": lib.replace("n * 100", "n * 90 + 10"),
      "src/checks.rs": TESTS.replace("200", "190"),
      "README.md": readme.replace("```", "```text"),
    });
    expect(verify(repo).amendment).toMatchObject({
      broken: ["src/checks.rs::checks::small", "src/lib.rs::doctest 1"],
      dropped: ["README.md::README"],
    });
  }, 120_000);
});

test("Vitest's in-source tests are frozen", () => {
  const source = (each: number, wanted: number) => ({
    "src/price.js": `export const total = (n) => n * ${each};
if (import.meta.vitest) {
  const { it, expect } = import.meta.vitest;
  it("small order", () => expect(total(2)).toBe(${wanted}));
}\n`,
  });
  const repo = frozen({
    "pawl.toml": config("node_modules/.bin/vitest run"),
    "vitest.config.mjs": 'export default { test: { includeSource: ["src/*.js"] } };\n',
    ...source(90, 200),
  });
  installRunner("vitest")(repo);
  repo.write(source(90, 180));
  expect(verify(repo, "--base", "main").outcome).toBe("not-done");
  repo.write(source(100, 200));
  expect(verify(repo, "--base", "main").failToPass).toEqual(["src/price.js::small order"]);
}, 120_000);
