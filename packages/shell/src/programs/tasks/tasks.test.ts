import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { classifyShell, diskReader, summarize } from "../../index.js";

const RESET = "connector database prisma delete migrate reset";
const MAKEFILE = `COMPOSE ?= docker compose # the plug-in
TAG := me/shop
.PHONY: all clean

all: build
build:
\t$(CC) -o shop main.c
\trm -rf dist
image: build
\t@docker build -t $(TAG) . && \\
\t  docker push $(TAG)
clean:
ifdef CI
\t-$(COMPOSE) down -v
endif
again: ; $(MAKE) clean again
test-e2e: clean
tidy:
\trm -rf $(INCLUDED)/*
release:
\tcargo build --release
`;
const JUSTFILE = `tool := "fly"

default:
  just --list

# Ships it.
ship app="shop": check
  {{tool}} deploy -a {{app}}

check:
  echo npm publish
`;
const SCRIPTS = {
  test: "prisma migrate reset -f && vitest",
  "test:e2e": "npm run fresh && kubectl apply -f a.yml && playwright test",
  dev: "prisma migrate reset -f && next dev",
  ci: "prisma migrate reset -f && vitest",
  build: "rm -rf dist && tsc",
  fresh: "prisma migrate reset -f",
  "fresh:ci": "dotenv -e .env.test -- prisma migrate reset -f",
  preship: "npm run build",
  ship: "wrangler deploy",
  postship: "git push origin main",
  deploy: "echo nothing to deploy",
  "db:wipe": "tsx scripts/wipe.ts",
  "db:deploy": "node scripts/migrate.js",
  both: "run-s fre*",
  loop: "npm run loop",
  vercel: "vercel build",
  prisma: "prisma",
  jest: "jest --ci",
};

const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "pawl-tasks-")));
afterAll(() => fs.rmSync(root, { recursive: true }));
for (const [path, text] of Object.entries({
  "package.json": JSON.stringify({ scripts: SCRIPTS }),
  "apps/api/package.json": JSON.stringify({ scripts: { ship: "fly deploy" } }),
  "src/a.js": "",
  "run-tests.sh": "prisma migrate reset -f\nnpm publish\n",
  "setup.sh": "prisma migrate reset -f\n",
  "nested/Makefile": `${[..."ABCDEFG"].map((name, at) => `${name}=${`$(${"BCDEFGH"[at]})`.repeat(99)}\n`).join("")}a:\n\t: $(A); npm publish\n`,
  Makefile: MAKEFILE,
  justfile: JUSTFILE,
  "windows/package.json": `\uFEFF${JSON.stringify({ scripts: SCRIPTS })}\r\n`,
  "windows/Makefile": `\uFEFF${MAKEFILE.replaceAll("\n", "\r\n")}`,
  "broken/package.json": "{",
})) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), text);
}

test.each([
  ["npm run fresh", RESET],
  ["pnpm dev", RESET],
  ["cd src && yarn fresh", RESET],
  ["pnpm prisma migrate reset", RESET],
  ["npm run prisma -- migrate reset", RESET],
  ["yarn jest -u", "update-snapshots jest"],
  ["npm run fresh:ci", `${RESET} .env.test`],
  ["npm run both", `${RESET}; ${RESET} .env.test`],
  ["npm run ship", "infrastructure wrangler deploy; push origin main"],
  ["pnpm ship --dry-run", "push origin main"],
  // npm keeps this option for itself, and runs the script as it is.
  ["npm run ship --dry-run", "infrastructure wrangler deploy; push origin main"],
  ["pnpm --filter @shop/api ship", "infrastructure fly deploy"],
  ["npm run ship -w apps/api", "infrastructure fly deploy"],
  ["npm -w api run ship", "infrastructure fly deploy"],
  ["yarn workspace api run ship", "infrastructure fly deploy"],
  ["npm --prefix windows run fresh", RESET],
  ["npm run db:wipe", "connector database npm delete run db:wipe"],
  ["pnpm -r deploy", "infrastructure pnpm run deploy"],
  ["cd broken; npm run deploy", "infrastructure npm run deploy"],
  ["make image", "publish docker push"],
  ["make -j 4 -C windows image", "publish docker push"],
  ["make again", "connector database docker delete compose down -v volume"],
  ["make -C nested", "publish npm publish"],
  ["just ship shop", "infrastructure fly deploy"],
])("%s", (line, operations) => {
  const effect = classifyShell(line, { cwd: root, reader: diskReader() });
  expect(summarize(effect, root)).toBe(`${operations}; opaque`);
});

test.each([
  ...["npm test", "npm run test:e2e", "pnpm run ci", "npm run build", "npm run deploy"],
  ...["npm run db:deploy", "npm run loop", "yarn vercel", "npm run constructor"],
  ...["make", "make test-e2e", "make release", "make -n image", "make image TAG=localhost/a"],
  ...["make tidy", "just", "just check", "make out/publish.o"],
])("%s lists no file and no operation", (line) => {
  const effect = classifyShell(line, { cwd: root, reader: diskReader() });
  expect(summarize(effect, root)).toBe("opaque");
});

test("a shell script that runs tests may reset their database too", () => {
  const summary = (line) =>
    summarize(classifyShell(line, { cwd: root, reader: diskReader() }), root);
  expect(summary("sh run-tests.sh")).toBe("read run-tests.sh; publish npm publish; opaque");
  expect(summary("sh setup.sh")).toBe(`read setup.sh; ${RESET}; opaque`);
});

test("the commands of a script are listed", () => {
  const options = { cwd: root, reader: diskReader(), listsCommands: true };
  expect(classifyShell("npm run build", options).commands).toContainEqual(["tsc"]);
});

test("`npm test` reads no file", () => {
  const read: string[] = [];
  const reader = { ...diskReader(), readFile: (path) => void read.push(path) };
  classifyShell("npm test", { cwd: root, reader });
  expect(read).toEqual([]);
});
