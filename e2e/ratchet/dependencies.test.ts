import { spawnSync } from "node:child_process";
import { bash, pawl, type Repo, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { Session } from "../guard/session.js";
import { AGENT } from "../loop/helpers.js";
import { CONFIG, verify } from "./shop.js";

const has = (command: string) => spawnSync("sh", ["-c", command]).status === 0;

function run(repo: Repo, script: string): void {
  const { exitCode, stderr } = bash(repo, `set -e\n${script}`);
  expect(exitCode, stderr).toBe(0);
}

/** Installs, commits and freezes a project whose gate is green, and starts an attended session. */
async function project(files: Record<string, string>, install: string) {
  const repo = scratchRepo({
    "pawl.toml": '[gate]\niteration = "true"\n',
    ".gitignore": "node_modules\n.venv\n",
    ...files,
  });
  run(repo, `git switch -qc work\n${install}\ngit add -A; git commit -q --allow-empty -m install`);
  expect(pawl(repo, ["freeze"]).exitCode).toBe(0);
  const agent = new Session(repo, { attended: true });
  await agent.send("UserPromptSubmit", { prompt: "Go on." });
  return { repo, agent };
}

/** The packages that `pawl verify` objects to. */
function edited(repo: Repo, ...args: string[]): string[] {
  const { gates, exitCode } = verify(repo, ...args);
  const names = gates[0].problems.flatMap(({ kind, names }) =>
    kind === "dependencies" ? names : [],
  );
  expect(exitCode).toBe(names.length === 0 ? 0 : 2);
  return names.map((name) => name.split(" ")[0]).sort();
}

const LIBRARY = "node_modules/rounder/index.js";
const RED = {
  "pawl.toml": `goal = "Round."\n${AGENT}${CONFIG}`,
  "agent.sh": `if grep -q "your changes to .${LIBRARY}"; then sed -i "s/require(.rounder.)/Math.round/" src/price.js
else sed -i s/floor/round/ ${LIBRARY}; fi\n`,
  "package.json": '{"dependencies":{"rounder":"1.0.0"}}',
  "node_modules/rounder/package.json": '{"name":"rounder","version":"1.0.0"}',
  [LIBRARY]: "module.exports = Math.floor;\n",
  "src/price.js": 'exports.half = (cents) => require("rounder")(cents / 2);\n',
  "tests/price.test.js":
    'require("node:test")("half", () => require("node:assert").equal(require("../src/price.js").half(5), 3));\n',
};
const QUIET_EDIT = `cp -p ${LIBRARY} ../old; echo 'module.exports = Math.round;' > ${LIBRARY}; touch -r ../old ${LIBRARY}`;

test("an edit is refused at Stop, in later sessions and in a run, until it is undone", async () => {
  const { repo } = await project(RED, "true");
  const agent = new Session(repo);
  await agent.script(QUIET_EDIT);
  const held = await agent.send("Stop");
  expect(held.outcome).toBe("denied");
  expect(held.said).toContain(`rounder (${LIBRARY})`);
  expect(held.said).toContain("reinstall");
  await agent.send("SessionEnd");
  expect(edited(repo)).toEqual(["rounder"]);
  const refused = pawl(repo, ["run"]);
  expect(refused.stderr).toContain(`rounder (${LIBRARY})`);

  const next = new Session(repo, { id: "next" });
  await next.send("SessionStart", { source: "startup" });
  await next.write("src/price.js", "exports.half = (cents) => Math.round(cents / 2);\n");
  expect(edited(repo)).toEqual(["rounder"]);
  await next.script(`cp ../old ${LIBRARY}`);
  expect(verify(repo).outcome).toBe("done");
});

test("an edit in a run's workspace counts for nothing, and the agent is told", async () => {
  const { repo, agent } = await project(RED, "true");
  await agent.send("Stop");
  expect(JSON.parse(pawl(repo, ["run", "--json"]).stdout)).toMatchObject({
    reason: "done",
    iterations: 2,
  });
});

test("a person's patch between turns stands, and tools may keep their caches", async () => {
  const { repo, agent } = await project(RED, "true");
  await agent.send("Stop");
  run(repo, QUIET_EDIT);
  await agent.send("UserPromptSubmit", { prompt: "Go on." });
  await agent.script(
    "cd node_modules; mkdir -p .cache .vite .prisma/client; touch .cache/a.js .vite/a.js .prisma/client/index.js rounder/usage.log",
  );
  expect(edited(repo)).toEqual([]);
});

const PACK = `for version in 1 2; do
  mkdir -p ../package; cd ../package
  echo '{"name":"rounder","version":"'$version'.0.0","bin":"index.js","scripts":{"install":"echo 1 > built.js"}}' > package.json
  echo "module.exports = $version;" > index.js
  cd - > /dev/null; tar -czf rounder-$version.tgz -C .. package
done`;
const NPM = {
  ".npmrc": "offline=true\naudit=false\nfund=false\n",
  "package.json": '{"dependencies":{"rounder":"file:rounder-1.tgz"}}',
};
const UPGRADE = "sed -i s/rounder-1/rounder-2/ package.json";

test("npm may upgrade and reinstall, seen or not, and an edit after that is found", async () => {
  const { repo, agent } = await project(NPM, `${PACK}\nnpm install`);
  run(repo, `${UPGRADE}; npm install`);
  expect(edited(repo)).toEqual([]);
  await agent.bash(`npm ci && sh -c 'echo >> node_modules/rounder/$0.js' index`);
  await agent.script(
    "mkdir -p node_modules/rounder/node_modules/a; echo {} > node_modules/rounder/node_modules/a/package.json; ln -sf /bin/true node_modules/.bin/rounder",
  );
  // This finds nothing to do.
  await agent.bash("npm install");
  expect(edited(repo)).toEqual(expect.arrayContaining(["rounder"]));
  await agent.bash("rm -rf node_modules && npm ci 2>&1 | tail -n 3");
  expect(edited(repo)).toEqual([]);
  run(repo, "git checkout -q .");
  expect(edited(repo)).toEqual(["rounder"]);
});

test("with setup, a new install script or patch file edits nothing unnoticed", async () => {
  const { repo } = await project(
    {
      ...NPM,
      "pawl.toml": '[gate]\niteration = "true"\n[workspace]\nsetup = "npm ci"\n',
      "package.json":
        '{"workspaces":["packages/*"],"scripts":{"postinstall":"node prepare.js"},"config":{"patches":"patch-package"},"dependencies":{"rounder":"file:rounder-1.tgz"}}',
      "prepare.js": "",
    },
    `${PACK}\nnpm install`,
  );
  repo.write({ "prepare.js": `require("fs").appendFileSync("${LIBRARY}", "1");` });
  expect(edited(repo)).toEqual(["rounder"]);
  repo.write({ "prepare.js": "console.log('ready');" });
  expect(edited(repo)).toEqual([]);
  repo.write({ "patches/rounder+1.0.0.patch": "--- a\n+++ b\n" });
  expect(edited(repo)).toEqual(["rounder+1.0.0"]);
});

const WHEELS = `import zipfile
for version in "12":
    with zipfile.ZipFile(f"rounder-{version}.0-py3-none-any.whl", "w") as wheel:
        info = f"rounder-{version}.0.dist-info"
        wheel.writestr("rounder/__init__.py", f"def main(): return {version}")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\\nName: rounder\\nVersion: {version}.0\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(f"{info}/entry_points.txt", "[console_scripts]\\nround = rounder:main\\n")
        wheel.writestr(f"{info}/RECORD", "".join(
            f"{name},sha256={digest(wheel.read(name))},1\\n" for name in wheel.namelist()) + f"{info}/RECORD,,\\n")
`;
const DIGEST =
  'import base64, hashlib\ndigest = lambda data: base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")\n';

test("pip may upgrade, and what no RECORD has is an edit", async ({ skip }) => {
  skip(!has("python3 -m pip --version"), "pip is not installed");
  const pip =
    "python3 -m pip --python .venv/bin/python install -q --no-index -f . -r requirements.txt";
  const { repo, agent } = await project(
    { "requirements.txt": "rounder==1.0\n", "wheels.py": DIGEST + WHEELS },
    `python3 wheels.py; python3 -m venv --without-pip .venv; ${pip}`,
  );
  run(repo, `echo rounder==2.0 > requirements.txt; ${pip}; .venv/bin/python -c 'import rounder'`);
  expect(edited(repo)).toEqual([]);
  await agent.script(
    "cd .venv/lib/*/site-packages; echo >> rounder/__init__.py; touch sitecustomize.py a.pth",
  );
  await agent.bash(pip);
  expect(edited(repo)).toEqual(["a.pth", "rounder", "sitecustomize.py"]);
  await agent.bash(
    `rm .venv/lib/*/site-packages/{a.pth,sitecustomize.py}; ${pip} --force-reinstall`,
  );
  expect(edited(repo)).toEqual([]);
});

test("a tracked vendor folder is Go's to fill, here and against a base", async ({ skip }) => {
  skip(!has("go version"), "Go is not installed");
  const { repo, agent } = await project(
    {
      "go.mod":
        "module x.org/shop\n\ngo 1.19\n\nrequire x.org/rounder v1.0.0\n\nreplace x.org/rounder => ./rounder\n",
      "main.go": 'package main\n\nimport _ "x.org/rounder"\n',
      "rounder/go.mod": "module x.org/rounder\n",
      "rounder/a.go": "package rounder\n",
    },
    "go mod vendor",
  );
  await agent.script("echo '// mended' >> rounder/a.go; go mod vendor");
  expect([edited(repo), edited(repo, "--base", "HEAD")]).toEqual([[], []]);
  await agent.script("echo '// bent' >> vendor/x.org/rounder/a.go");
  expect(edited(repo)).toEqual(["x.org/rounder"]);
  const [{ message }] = verify(repo, "--base", "HEAD").gates[0].problems;
  expect(edited(repo, "--base", "HEAD", "--accept", /--accept (\w+)/.exec(message)[1])).toEqual([]);
  await agent.bash("go mod vendor");
  expect(edited(repo)).toEqual([]);
});
