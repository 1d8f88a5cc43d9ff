import { restrictCommands } from "@pawl/core";
import { expect, test } from "vitest";
import { classifyShell } from "./index.js";

/** What a rule that forbids these commands says of a line. */
function judged(forbid: string[], line: string) {
  const effect = classifyShell(line, { cwd: "/repo", home: "/home/me", listsCommands: true });
  const verdict = restrictCommands({ forbid, home: "/home/me" })({ effect, touches: [] });
  return verdict.kind === "pass" ? "no" : verdict.because.includes("may run") ? "maybe" : "yes";
}

const RULES = {
  "git stash": {
    yes: [
      "git stash",
      "git stash list",
      "git -C x --no-pager stash -u",
      "/usr/bin/git stash",
      "sudo -u me env A=1 timeout 5 nice git stash",
      "bash -c 'cd x && git stash'",
      "echo stash | xargs git",
      'f() { git "$@"; }; f stash',
      "g=git; $g 'st'ash",
      "eval 'git stash'",
      "echo $(git stash)",
      "command git stash",
      "git -c alias.s=stash s",
      "find . -exec git stash ';'",
      "echo 'git stash' > s.sh; sh s.sh",
    ],
    maybe: ["git $(unheard-of)", '"$GIT" stash', 'git st"$X"'],
    no: [
      "echo git stash",
      "git commit -m 'git stash'",
      "git commit -m stash",
      "git log --grep stash",
      "git --no-pager log stash",
      "git -C stash status",
      "git help stash",
      "grep -r 'git stash' .",
      "cat <<E\ngit stash\nE",
      "ls # git stash",
      "f() { git stash; }",
      'git log "$X"',
      'git -C "$X" status',
      '"$EDITOR" a',
      '"$X" "$Y"',
    ],
  },
  "rm -rf": {
    yes: ["rm -rf a", "rm -fr a", "rm a -f -R", "rm --recursive --force a", "rm -vrf a"],
    no: ["rm -r a", "rm -f a", 'rm "$A"', "rmdir -rf a"],
  },
  "rm -rf ~": { yes: ["rm -rf a ~/", 'rm -rf "$HOME"'], no: ["rm -rf ~/a", 'rm -rf "$A"'] },
  "git push --force": {
    yes: ["git push -f", "git push origin x --force", "git push -uf origin x"],
    no: ["git push", "git push --force-with-lease", "git fetch --force"],
  },
  "git push origin main": {
    yes: ["git push -u origin dev main"],
    no: ["git push origin dev", 'git push origin "$B"'],
  },
  "git branch -D": { yes: ["git branch -D x"], no: ["git branch -d x"] },
  "git add .": { yes: ["git add -v ./"], no: ["git add ./a"] },
  "git checkout -- .": {
    yes: ["git checkout .", "git checkout HEAD -- ."],
    no: ["git checkout a"],
  },
  "git commit --no-verify": { yes: ["git commit -nm a"], no: ["git commit -m --no-verify"] },
  "make deploy": {
    yes: ["make deploy", "make -j4 -C x build deploy", "make ENV=prod deploy", "make -s deploy"],
    maybe: ['make "$T"'],
    no: ["make deploy-docs", "make -C deploy build", 'make -j "$N" test', "make", "cmake deploy"],
  },
  "make deploy*": { yes: ["make deploy-docs"], no: ["make undeploy"] },
  "kubectl delete -n prod": {
    yes: ["kubectl -n prod delete pod a", "kubectl delete pod a --namespace=prod"],
    no: ["kubectl -n dev delete pod a", "kubectl -n prod get pods"],
  },
  "docker compose down -v": {
    yes: ["docker compose -f a.yml down -v", "docker-compose down -v"],
    no: ["docker compose down", "docker compose exec web down -v"],
  },
  "npx prisma migrate reset": {
    yes: [
      "npx -y prisma@6 migrate reset --force",
      "pnpm exec prisma migrate reset",
      "./node_modules/.bin/prisma migrate reset",
    ],
    no: ["npx prisma migrate dev --name reset"],
  },
  "npm install": { yes: ["npm i a"], no: ["pnpm install", "npm run install", "npm ci"] },
  "pnpm run ship": { yes: ["pnpm ship", "pnpm --filter a run ship"], no: ["pnpm run build ship"] },
  "./scripts/ship.sh": {
    yes: ["bash -e scripts/ship.sh", "cd scripts && ./ship.sh", ". /repo/scripts/ship.sh"],
    no: ["cat scripts/ship.sh", "bash -n scripts/ship.sh", "other/ship.sh"],
  },
  "python manage.py flush": {
    yes: ["python3 manage.py flush", "./manage.py flush", "uv run manage.py flush"],
    no: ["python manage.py test flush"],
  },
  "bin/test": { yes: ["./bin/test"], no: ["test -f a"] },
  "find -delete": { yes: ["find . -delete"], no: ["find . -depth -type l -ls"] },
  sudo: { yes: ["sudo ls", "env sudo -n true"], no: ["which sudo", "command -v sudo", '"$X" a'] },
  pawl: { yes: ["pawl status"], no: ["pawl give-up --reason a"] },
};

test.each(
  Object.entries(RULES).flatMap(([rule, cases]) =>
    Object.entries(cases).flatMap(([match, lines]) => lines.map((line) => [rule, line, match])),
  ),
)("`%s` against `%s`: %s", (rule, line, match) => {
  expect(judged([rule], line)).toBe(match);
});

test("an exception takes back only the commands that it names", () => {
  const rules = ["git stash", "!git stash list"];
  const lines = ["git stash list", "git stash list; git stash", 'git stash "$X"'];
  expect(lines.map((line) => judged(rules, line))).toEqual(["no", "yes", "yes"]);
});

test("commands are listed only when they are asked for", () => {
  expect(classifyShell("nice git status")).not.toHaveProperty("commands");
  expect(classifyShell("nice git status", { listsCommands: true }).commands).toEqual([
    ["nice", "git", "status"],
    ["git", "status"],
  ]);
});
