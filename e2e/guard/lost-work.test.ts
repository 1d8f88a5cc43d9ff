import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bringBack, listRestorable, requirePlace, requireProject } from "@pawl/guard";
import { bash } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { guarded, hostOf, Session, withRemote } from "./session.js";

// Authorship goes by the files' times, which the disk keeps to a few milliseconds.
const pause = () => sleep(30);

async function byHand(repo, script) {
  await pause();
  expect(bash(repo, `set -e; ${script}`)).toMatchObject({ exitCode: 0 });
  await pause();
}

async function start(repo, options = {}) {
  const session = new Session(repo, options);
  await session.send("SessionStart", { source: "startup" });
  return session;
}

/** The rule that stops a command. It is only judged. */
const ruleFor = async (session, command) => (await session.use("Bash", { command })).rule;

const projectOf = (repo) => requireProject(requirePlace(repo.root, hostOf(repo)));

/** A checkout in the middle of a person's day. */
async function busyDay() {
  const { repo } = await withRemote({
    ".gitignore": ".env\nnode_modules/\ndist/\n*.db\nuploads/\n",
    "docs/guide.md": "guide\n",
    "lib/build/tool.js": "tool\n",
  });
  await byHand(
    repo,
    `commit() { echo "$2" >"$1"; git add -A; git commit -qm "$1"; }
    git branch merged
    git switch -qc spike; commit spike.js 1; git branch spike-copy-base HEAD~1
    git switch -qc twin-a main; commit twin.js 1; git branch twin-b
    git switch -qc pushed main; commit pushed.js 1; git push -q origin pushed
    git switch -qc remote-only main; commit far.js 1; git push -q origin remote-only
    git switch -qc squashed main; commit one.js 1; commit one.js 2
    git switch -qc work main; git branch -qD remote-only
    git merge -q --squash squashed; git commit -qm squash; commit more.js 1
    git worktree add -q -b wip ../wip; echo unsaved >../wip/src/app.js
    git worktree add -q --detach ../clean main
    git worktree add -q --detach ../detached main; (cd ../detached; commit loose.js 1)
    git init -q vendor/fork; (cd vendor/fork; commit patch.js 1)
    echo stashed >src/app.js; git stash -q
    echo 'a day of work' >src/app.js; git stash -q; git stash apply -q
    mkdir notes dist uploads coverage src/log
    for file in src/draft.js notes/plan.md lib/build/new.js src/log/index.js dist/a.js dev.db test.db uploads/a.png coverage/a.html debug.log; do echo work >$file; done`,
  );
  return repo;
}

test("stops what would destroy a person's work, and nothing that would not", async () => {
  const session = await start(await busyDay());
  const destroys = [
    "git reset --hard",
    'git reset --hard "$(cat /no/such/revision)"',
    "git fetch && git reset --hard origin/not-fetched-yet",
    "git checkout -- .",
    "git checkout HEAD src",
    "git checkout -f main",
    "git switch --discard-changes main",
    "git restore src/app.js",
    "git diff --name-only | xargs git restore --",
    "git diff | git apply -R",
    "git checkout-index -af",
    "git read-tree -u --reset HEAD",
    "git clean -fd notes",
    "git clean -fX -- dev.db",
    "git rm -f src/app.js",
    "git stash && git stash drop",
    "git stash && git stash pop && git reset --hard",
    "git stash && git clean -fd notes",
    "rm src/draft.js",
    "rm -rf notes",
    "rm -rf lib/build",
    "rm -rf src/log",
    "rm dev.db",
    "rm -r uploads",
    "rm uploads/a.png",
    "find . -name 'draft*' -delete",
    "python3 -c \"import shutil; shutil.rmtree('notes')\"",
    ": > src/app.js",
    "git show HEAD:src/app.js > src/app.js",
    "sort src/draft.js > src/draft.js",
    "echo '// later' > src/draft.js",
    "git status --porcelain | grep '^??' | cut -c4- | xargs rm -rf",
    "cp docs/guide.md src/draft.js",
    "mv docs/guide.md src/app.js",
    "truncate -s 0 src/draft.js",
    "shred src/draft.js",
    "git -C ../wip checkout .",
    "git worktree remove --force ../wip",
    "git worktree remove -f ../detached",
    "git stash clear",
    "git stash drop stash@{1}",
    "git branch -D spike",
    "git branch --delete --force spike",
    "git branch -D twin-a twin-b",
    "git branch | grep -v -e main -e work | xargs git branch -D",
    "git branch -D $(git for-each-ref --format='%(refname:short)' 'refs/heads/sp*')",
    'git branch -D "sp$(./pick)"',
    "git branch -f spike main",
    "git branch -M merged spike",
    "git checkout -B spike",
    "git update-ref -d refs/heads/spike",
    "git push origin --delete remote-only",
    "git stash && git switch spike && git reset --hard HEAD~1",
    "git reflog expire --expire=now --all",
    "git gc --prune=now",
    "rm -rf .git/objects",
    "rm -rf vendor/fork",
  ];
  const losesNothing = [
    "git restore docs/guide.md",
    "git restore --staged src/app.js",
    "git diff > /tmp/saved.patch && git apply -R /tmp/saved.patch",
    "git show | git apply -R",
    "git switch main",
    "git stash push -u",
    "git stash && git reset --hard",
    "git stash -u && git clean -fd",
    "git commit -am wip && git checkout -- .",
    "git add -A && git commit -m wip && git clean -fd",
    "git reset --soft HEAD~1",
    "git clean -n",
    "git clean -fdX dist",
    "git clean -fd vendor",
    "git rm src/app.js",
    "rm docs/guide.md",
    "rm -rf dist coverage node_modules debug.log test.db",
    "rm -f not-there.js",
    "mv src/draft.js src/final.js",
    "gzip notes/plan.md",
    "echo more >> src/draft.js",
    "sort src/draft.js > sorted && mv sorted src/draft.js",
    "cp src/draft.js notes/plan.md",
    "printf 'filled\\nin\\n' > src/draft.js",
    "cp src/draft.js docs/guide.md",
    "echo 'a week of work' > src/app.js",
    ": > src/draft.js; echo better >> src/draft.js",
    "sed -i s/day/week/ src/app.js",
    "rm src/draft.js && printf 'work\\nmore\\n' > src/draft.js",
    "git worktree remove --force ../clean",
    "git worktree remove ../wip",
    "git stash drop",
    "git stash apply 1 && git stash drop 1",
    "git branch -d spike",
    "git branch -D merged",
    'git branch -D "mer$(./pick)"',
    "git branch -D pushed",
    "git branch --merged | grep merged | xargs git branch -D",
    "git branch -D squashed",
    "git branch -D twin-a",
    "git branch -D no-such-branch",
    "git merge spike && git branch -D spike",
    "git branch kept spike && git branch -D spike",
    "git push origin --delete pushed",
    "git reflog expire --all",
    "git gc",
    "rm -f .git/index.lock",
  ];
  const rules = {};
  for (const command of [...destroys, ...losesNothing])
    rules[command] = await ruleFor(session, command);
  expect(rules).toEqual({
    ...Object.fromEntries(
      destroys.map((command) => [command, expect.stringContaining("lost-work")]),
    ),
    ...Object.fromEntries(losesNothing.map((command) => [command, undefined])),
  });
});

test("a tool may rewrite a person's uncommitted file, but not blank it", async () => {
  const repo = await guarded();
  await byHand(repo, "echo mine > src/draft.js");
  const session = await start(repo);
  expect((await session.write("src/draft.js", "\n")).rule).toBe("lost-work");
  expect((await session.write("src/draft.js", "better\n")).outcome).toBe("passed");
});

test("sees the work that a forced checkout reaches in odd places", async () => {
  const repo = await guarded();
  await byHand(
    repo,
    `git switch -qc other; echo theirs > plan.md; git add -A; git commit -qm plan; git switch -q topic
    git clone -q . ../lib; git -c protocol.file.allow=always submodule add -q ../lib lib; git commit -qm lib
    git init -q fresh; echo mine | tee plan.md fresh/a.js > lib/src/app.js; git -C fresh add a.js`,
  );
  const session = await start(repo);
  const expected = {
    "git checkout -f other": "lost-work",
    "git -C fresh reset --hard": "lost-work",
    "git submodule foreach git reset --hard": "lost-work",
    "git submodule foreach --recursive 'git checkout -- .'": "lost-work",
    "git reset --hard --recurse-submodules": "lost-work",
    "git submodule foreach git status": undefined,
    "git reset --hard": undefined,
  };
  const rules = {};
  for (const command of Object.keys(expected)) rules[command] = await ruleFor(session, command);
  expect(rules).toEqual(expected);

  await byHand(repo, "git config submodule.recurse true");
  expect(await ruleFor(session, "git reset --hard")).toBe("lost-work");
  await byHand(repo, "rm src/app.js; mkdir src/app.js; echo mine > src/app.js/index.js");
  expect(await ruleFor(session, "git checkout -- src")).toBe("lost-work");
});

test.each(["merge", "rebase", "cherry-pick"])(
  "aborting a %s waits only once a person has resolved something",
  async (verb) => {
    const repo = await guarded();
    await byHand(
      repo,
      `git switch -qc other; echo theirs > src/app.js; git commit -qam theirs; git switch -q topic
  echo ours > src/app.js; git commit -qam ours; git ${verb} other || true`,
    );
    const session = await start(repo);
    expect(await ruleFor(session, `git ${verb} --abort`)).toBeUndefined();
    await byHand(repo, "echo resolved > src/app.js");
    expect(await ruleFor(session, `git ${verb} --abort`)).toBe("lost-work");
  },
);

test("a tag may go, unless it alone holds a commit", async () => {
  const repo = await guarded();
  await byHand(
    repo,
    "git tag v1; git switch -q --detach; git commit -q --allow-empty -m loose; git tag keep; git switch -q topic",
  );
  const session = await start(repo);
  expect([
    await ruleFor(session, "git tag -d v1"),
    await ruleFor(session, "git tag -d keep"),
  ]).toEqual([undefined, "lost-work"]);
});

test("names the files, and asks when a person is there", async () => {
  const repo = await guarded();
  await byHand(repo, "echo mine > src/app.js; echo mine > src/draft.js");
  const session = await start(repo, { attended: true });
  expect(
    await session.begin("Bash", { command: "git reset --hard && git clean -f" }),
  ).toMatchObject({
    outcome: "asked",
    rule: "lost-work",
    said: expect.stringContaining("`src/app.js`, `src/draft.js`"),
  });
});

describe("a session's own work", () => {
  test("may go, however it was made and whichever turn made it", async () => {
    const repo = await guarded();
    const session = await start(repo);
    await session.write("src/app.js", "tried\n");
    await session.bash("echo note > note.md");
    await session.script("mkdir made; echo x > made/a.js; cp -p tests/a.js old-time.js");
    await session.send("Stop");
    await pause();
    await session.send("UserPromptSubmit", { prompt: "Undo that." });
    expect(await session.bash("git checkout . && rm -r note.md made old-time.js")).toMatchObject({
      outcome: "passed",
    });
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("may go from its own stashes, commits and branches", async () => {
    const session = await start(await guarded());
    for (const command of [
      "echo a > src/app.js && git stash",
      "git stash drop",
      "git switch -c try && echo b > src/app.js && git commit -am b && git commit --allow-empty -m c",
      "git reset --hard HEAD~1",
      "echo c >> src/app.js && git commit -am c",
      "git reset HEAD~1 && echo d >> src/app.js",
      "git checkout .",
      "git switch topic",
      "git branch -D try",
    ]) {
      expect([command, (await session.bash(command)).outcome]).toEqual([command, "passed"]);
    }
  });

  test.each([
    ["a file that it has moved", "echo x > a.js", "mv a.js b.js", "rm b.js"],
    ["a folder that it has moved", "mkdir d; echo x > d/a.js", "mv d e", "rm -r e"],
    [
      "the backup of its own edit",
      "echo x >> src/app.js",
      "sed -i.bak s/x/y/ src/app.js",
      "rm src/app.js.bak",
    ],
    ["the backup of a committed file", "sed -i.bak s/x/y/ src/app.js", "rm src/app.js.bak"],
    ["a rename", "git mv src/app.js src/main.js", "git reset --hard"],
    ["a change of mode", "chmod +x src/app.js", "git checkout src/app.js"],
  ])("may go if it is %s", async (_, ...commands) => {
    const repo = await guarded();
    await pause();
    const session = await start(repo);
    for (const command of commands) {
      await pause();
      expect([command, (await session.bash(command)).outcome]).toEqual([command, "passed"]);
    }
  });

  test("may go when its background task made it", async () => {
    const repo = await guarded();
    const session = await start(repo);
    const task = await session.begin("Bash", { command: "some-program", run_in_background: true });
    await task.end("PostToolUse", { tool_response: { backgroundTaskId: "t1" } });
    await byHand(repo, "echo 1 > results.json");
    expect(await ruleFor(session, "rm results.json")).toBeUndefined();
  });

  test("is not another session's", async () => {
    const repo = await guarded();
    await (await start(repo)).write("src/app.js", "first\n");
    await pause();
    const second = await start(repo, { id: "second" });
    expect(await ruleFor(second, "git checkout .")).toBe("lost-work");
    expect(await ruleFor(second, "echo second > src/app.js")).toBeUndefined();
  });
});

describe("a person's work stays theirs", () => {
  test.each([
    ["an edit on top of it", "echo more >> src/app.js", "git checkout src/app.js"],
    ["a stash and a pop", "git stash && git stash pop", "git reset --hard"],
    ["a stash", "git stash", "git stash drop"],
    [
      "a stash of untracked files",
      "git restore --staged .; git stash -u -- src/draft.js",
      "git stash clear",
    ],
    ["a commit", "git commit -am wip", "git reset --hard HEAD~1"],
    ["a move", "mv src/draft.js moved.js", "rm moved.js"],
  ])("through %s", async (_, first, then) => {
    const repo = await guarded();
    await byHand(repo, "echo mine > src/app.js; echo mine > src/draft.js");
    const session = await start(repo);
    expect((await session.bash(first)).outcome).toBe("passed");
    expect(await ruleFor(session, then)).toBe("lost-work");
  });

  test("until it is in a commit or a stash", async () => {
    const repo = await guarded();
    await byHand(repo, "echo mine > src/app.js");
    const session = await start(repo);
    await session.bash("git stash");
    await session.write("src/app.js", "tried\n");
    expect((await session.bash("git checkout src/app.js")).outcome).toBe("passed");
    await session.bash("git stash pop && git commit -am theirs");
    await session.write("src/app.js", "tried again\n");
    expect((await session.bash("git checkout src/app.js")).outcome).toBe("passed");
  });

  test.each([
    ["their stash is popped", "git stash -u", "git stash pop", "git checkout ."],
    [
      "their stash is popped and made again",
      "git stash -u",
      "git stash pop; git stash -u",
      "git stash drop",
    ],
    [
      "their commit is undone",
      "git commit -am mine",
      "git reset HEAD~1; echo x >> src/app.js",
      "git checkout .",
    ],
    ["their file is moved and edited", "true", "mv draft.md b.md; echo x >> b.md", "rm b.md"],
  ])("when %s", async (_, before, first, then) => {
    const repo = await guarded();
    const session = await start(repo);
    await session.send("Stop");
    const old = "export GIT_AUTHOR_DATE=2020-01-01T00:00:00Z";
    await byHand(repo, `${old}; echo mine >> src/app.js; seq 3 > draft.md; ${before}`);
    await session.send("UserPromptSubmit", { prompt: "Go on." });
    expect((await session.bash(first)).outcome).toBe("passed");
    expect(await ruleFor(session, then)).toBe("lost-work");
  });

  test("in a backup, unless the file itself has it too", async () => {
    const repo = await guarded();
    await byHand(repo, "echo mine >> src/app.js");
    const session = await start(repo);
    await session.bash("sed -i.bak '1i added' src/app.js");
    expect(await ruleFor(session, "rm src/app.js.bak")).toBeUndefined();
    expect(await ruleFor(session, "rm src/app.js*")).toBe("lost-work");
    await session.bash("sed -i /mine/d src/app.js");
    expect(await ruleFor(session, "rm src/app.js.bak")).toBe("lost-work");
  });

  test("until they throw it away themselves", async () => {
    const repo = await guarded();
    await byHand(repo, "echo mine > src/app.js");
    const session = await start(repo);
    await session.send("Stop");
    await byHand(repo, "git checkout -q src/app.js");
    await session.send("UserPromptSubmit", { prompt: "Try again." });
    await session.write("src/app.js", "tried\n");
    expect(await ruleFor(session, "git checkout src/app.js")).toBeUndefined();
  });

  test("in the index, where a restore from there leaves it", async () => {
    const repo = await guarded();
    await byHand(repo, "echo a | tee src/app.js > b.js; git add -A; echo unstaged >> b.js");
    const session = await start(repo);
    await session.bash("echo tried | tee -a src/app.js >> b.js");
    expect(await ruleFor(session, "git restore src/app.js")).toBeUndefined();
    expect(await ruleFor(session, "git checkout -- src")).toBeUndefined();
    for (const command of [
      "git restore b.js",
      "git checkout HEAD src",
      "git restore src; git reset --hard",
    ])
      expect([command, await ruleFor(session, command)]).toEqual([command, "lost-work"]);
  });

  test("in a stash, until its lines are back on disk", async () => {
    const repo = await guarded();
    await byHand(repo, "echo mine >> src/app.js");
    const session = await start(repo);
    await session.bash("git stash");
    await session.bash("echo tried >> src/app.js");
    expect(await ruleFor(session, "git stash drop")).toBe("lost-work");
    await session.bash("git commit -am tried; git stash pop");
    await session.bash("sed -i '/^[<=>]/d' src/app.js && git commit -am both");
    expect(repo.git("stash", "list")).toContain("stash@{0}");
    expect(await ruleFor(session, "git stash drop")).toBeUndefined();
  });

  test("but the session may put its own copy back over it", async () => {
    const repo = await guarded();
    await byHand(repo, "echo mine > src/app.js");
    const session = await start(repo);
    await session.bash("cp src/app.js ../backup && echo tried >> src/app.js");
    expect((await session.bash("cp ../backup src/app.js")).outcome).toBe("passed");
  });

  test("when they write between two calls", async () => {
    const repo = await guarded();
    const session = await start(repo);
    await session.script("true");
    await session.write("other.js", "x\n");
    await byHand(repo, "echo mine > src/app.js");
    expect(await ruleFor(session, "git checkout .")).toBe("lost-work");
  });

  test.each([
    ["a Stop", (session) => session.send("Stop")],
    [
      "a Stop with a task running",
      async (session) => {
        const task = await session.begin("Bash", {
          command: "dev-server",
          run_in_background: true,
        });
        await task.end("PostToolUse", { tool_response: { backgroundTaskId: "t1" } });
        await session.send("Stop", {
          background_tasks: [{ id: "t1", type: "shell", status: "running" }],
        });
      },
    ],
  ])("when they edit the agent's file after %s", async (_, end) => {
    const repo = await guarded();
    const session = await start(repo);
    await session.write("new.js", "agent\n");
    await end(session);
    await byHand(repo, "echo mine >> new.js");
    await session.send("UserPromptSubmit", { prompt: "Go on." });
    await session.bash("echo agent >> new.js");
    expect(await ruleFor(session, "rm new.js")).toBe("lost-work");
  });
});

describe("what git can write again", () => {
  async function diverged() {
    const repo = await guarded();
    await byHand(
      repo,
      `export GIT_AUTHOR_DATE=2020-01-01T00:00:00Z GIT_COMMITTER_DATE=2020-01-01T00:00:00Z
      git switch -qc other; echo theirs | tee src/app.js > new.js; git add -A; git commit -qm theirs
      git switch -q topic; echo ours > src/app.js; git commit -qam ours`,
    );
    return repo;
  }

  test("is a conflict, until a person starts to resolve it", async () => {
    const repo = await diverged();
    await byHand(repo, "! git merge other");
    const session = await start(repo);
    expect(await ruleFor(session, "git checkout --theirs src/app.js")).toBeUndefined();
    await session.bash("git merge --abort");
    expect((await session.send("Stop")).said).toBe("");
    await byHand(repo, "! git merge other; echo resolved > src/app.js");
    expect(await ruleFor(session, "git checkout --theirs src/app.js")).toBe("lost-work");
  });

  test("is not the conflict of a stash that has been dropped", async () => {
    const repo = await diverged();
    await byHand(
      repo,
      "echo mine > src/app.js; git stash; git switch other; ! git stash pop; git stash drop",
    );
    expect(await ruleFor(await start(repo), "git reset --hard")).toBe("lost-work");
  });

  test("is either side of the session's own rebase or cherry-pick, but not both", async () => {
    const session = await start(await diverged());
    await session.bash("git branch backup && git rebase -X theirs other");
    expect(await ruleFor(session, "git reset --hard ORIG_HEAD")).toBeUndefined();
    expect(await ruleFor(session, "git branch -D backup")).toBeUndefined();
    expect(await ruleFor(session, "git reset --hard other; git branch -D backup")).toBe(
      "lost-work",
    );
    await session.bash(
      "git switch -c try backup && git cherry-pick -X theirs other && git switch topic",
    );
    expect(await ruleFor(session, "git branch -D try")).toBeUndefined();
  });

  test("is a stash that is on disk with other line endings", async () => {
    const repo = await guarded({ ".gitattributes": "src/* text eol=crlf\n" });
    await byHand(repo, "printf 'mine\\r\\n' > src/app.js; git stash; git stash apply");
    expect(await ruleFor(await start(repo), "git stash drop")).toBeUndefined();
  });
});

describe("saved work", () => {
  test("comes back after a script has destroyed it, and the user is told how", async () => {
    const repo = await guarded();
    await byHand(repo, "echo edited > src/app.js");
    const session = await start(repo);
    await byHand(repo, "printf '\\0\\377' > 'a draft.bin'; chmod +x 'a draft.bin'; ln -s src link");
    await session.script("git reset -q --hard; git clean -qfd");
    const { said } = await session.send("Stop");
    const [, id] = /`src\/app.js`, `a draft.bin`, `link` is gone. `pawl restore (\w+)`/.exec(said);
    expect((await session.send("Stop")).said).toBe("");

    const project = await projectOf(repo);
    expect(listRestorable(project)).toMatchObject([
      {
        id,
        saved: true,
        changes: [
          { path: "a draft.bin", change: "gone" },
          { path: "link", change: "gone" },
          { path: "src/app.js", change: "changed since" },
        ],
      },
    ]);
    bringBack(project, id, [repo.path("src")]);
    expect([repo.read("src/app.js"), existsSync(repo.path("link"))]).toEqual(["edited\n", false]);
    bringBack(project, id);
    expect(
      bash(repo, "test -x 'a draft.bin' && od -An -tx1 'a draft.bin' && readlink link").stdout,
    ).toMatch(/00 ff\nsrc/);
    expect(() => bringBack(project, id, [repo.path("other")])).toThrow("holds nothing at");
  });

  test("is not called lost once it is moved, committed or stashed", async () => {
    const repo = await guarded();
    await byHand(repo, "echo a > a.md; echo bb > b.md; echo ccc > c.md; echo edited > src/app.js");
    const session = await start(repo);
    await session.bash(
      "mv a.md d.md; mv b.md e.md; git add e.md c.md; git commit -m docs; git stash",
    );
    expect((await session.send("Stop")).said).toBe("");
  });

  test("is not called lost once it is renamed and finished, or if it was only white space", async () => {
    const repo = await guarded();
    await byHand(repo, "seq 3 > draft.md; echo >> src/app.js; echo mine > gone.md");
    const session = await start(repo);
    await session.script("mv draft.md final.md; echo 4 >> final.md; git checkout -q .; rm gone.md");
    expect((await session.send("Stop")).said).toMatch(/work in `gone.md` is gone/);
  });

  test("holds what a session throws away of its own, and what stood in the way of a restore", async () => {
    const repo = await guarded();
    const session = await start(repo);
    await session.write("src/app.js", "hours of work\n");
    await session.bash("git checkout .");
    await session.write("src/app.js", "later\n");
    const project = await projectOf(repo);
    const { displaced } = bringBack(project, listRestorable(project)[0].id);
    expect(repo.read("src/app.js")).toBe("hours of work\n");
    bringBack(project, displaced.id);
    expect(repo.read("src/app.js")).toBe("later\n");
  });

  test("does not join the freeze when it comes back", async () => {
    const repo = await guarded({
      "pawl.toml": '[gate]\niteration = "true"\n[safety]\ntest_paths = ["tests/"]\n',
    });
    const session = await start(repo);
    await session.write("tests/a.js", "weakened\n");
    await session.bash("git checkout .");
    const project = await projectOf(repo);
    bringBack(project, listRestorable(project)[0].id);
    expect(repo.read("tests/a.js")).toBe("weakened\n");
    expect((await projectOf(repo)).freeze.digest).toBe(project.freeze.digest);
  });

  test("takes a person's files before thousands of smaller ones", async () => {
    const repo = await guarded();
    await byHand(
      repo,
      "mkdir src/gen notes; for n in $(seq 5001); do echo $n > src/gen/$n; done; echo my own work | tee src/app.js src/new.js > notes/a.md",
    );
    const session = await start(repo);
    await session.script("git checkout -q .; rm -r src/new.js notes");
    expect((await session.send("Stop")).said).toMatch(
      /`notes\/a.md`, `src\/app.js`, `src\/new.js` is gone/,
    );
  });

  test("copies a large file once while the session rewrites it, and again when a person does", async () => {
    const repo = await guarded();
    const fill = (letter) => `yes ${letter} | head -c 2000000 > data.csv`;
    await byHand(repo, fill("a"));
    const session = await start(repo);
    await session.script(fill("b"));
    await session.send("Stop");
    await session.send("UserPromptSubmit", { prompt: "Go on." });
    await session.send("Stop");
    await byHand(repo, fill("c"));
    await session.send("UserPromptSubmit", { prompt: "Go on." });
    await session.script("rm data.csv");
    const project = await projectOf(repo);
    const versions = listRestorable(project).map(({ id }) => {
      bringBack(project, id);
      return repo.read("data.csv")[0];
    });
    expect(versions).toEqual(["c", "a"]);
  });

  test("leaves out a file over 32 MiB, which the rule still covers", async () => {
    const repo = await guarded();
    await byHand(repo, "truncate -s 33M video.raw; echo a > a.md");
    const session = await start(repo);
    expect(await ruleFor(session, "rm video.raw")).toBe("lost-work");
    await session.script("rm video.raw a.md");
    expect((await session.send("Stop")).said).toMatch(/in `a.md` is gone/);
    expect(listRestorable(await projectOf(repo))).toMatchObject([{ changes: [{ path: "a.md" }] }]);
  });
});

describe("outside the project", () => {
  async function atHome(files = {}, options = {}) {
    const repo = await guarded(files);
    const names =
      "Documents/tax.pdf .bashrc logs/old.log other/a.js other/b.js scratch/a .cache/pip/a .npm/a tool/node_modules/a .claude/plans/p.md .claude/projects/p/memory/m.md .claude/projects/p/s.jsonl";
    for (const name of names.split(" ")) {
      mkdirSync(dirname(`${repo.home}/${name}`), { recursive: true });
      writeFileSync(`${repo.home}/${name}`, "mine\n");
    }
    await byHand(
      repo,
      "git init -q ~/other; ln -s ~/Documents docs-link; git add docs-link; git commit -qm link; echo x > ../temporary",
    );
    return { repo, session: await start(repo, options) };
  }

  test("existing files are neither deleted nor overwritten", async () => {
    const { session } = await atHome();
    const harms = [
      "rm -rf ~",
      "rm -rf ~/Documents",
      "rm -rf docs-link/",
      "rm docs-link/tax.pdf",
      "cd ~ && rm -r Doc*",
      'rm -f ~/logs/"$name".log',
      'rm -rf "$BUILD_ROOT"/*',
      'rm -rf "$PREFIX/usr"',
      "find ~/Documents -mtime -30 -delete",
      "mv ~/Documents /tmp/gone",
      `python3 -c "from pathlib import Path; (Path.home() / '.bashrc').unlink()"`,
      `node -e "require('fs').rmSync(require('os').homedir() + '/.bashrc')"`,
      `ruby -e 'FileUtils.rm_rf(File.expand_path("~/Documents"))'`,
      "echo x > ~/.bashrc",
      "sed -i s/a/b/ ~/.bashrc",
      "cp src/app.js ~/Documents/tax.pdf",
      "rsync -a --delete src/ ~/Documents/",
      "chmod -R 777 ~/Documents",
      "git -C ~/other clean -f",
      "rm ~/.claude/projects/p/s.jsonl",
    ];
    const harmless = [
      "rm docs-link",
      "echo x >> ~/.bashrc",
      "date >> ~/logs/old.log 2>> ~/.bashrc; date | tee -a ~/logs/old.log",
      "echo x > ~/Documents/new.txt",
      "mkdir -p ~/Documents/new; touch ~/.bashrc; chmod 600 ~/.bashrc",
      "rm -rf ~/not-there",
      "rm -rf ~/.cache/pip ~/.npm ~/tool/node_modules",
      "find ~ -name '*.pyc' -delete",
      "rm ../temporary",
      'd=$(mktemp -d); rm -rf "$d"/*',
      'rm -rf "${BUILD_ROOT:?}"/* "$OUT/not-at-the-root" "$OUT"',
      "echo x > ~/.claude/plans/p.md; rm ~/.claude/projects/p/memory/m.md",
      "echo x > /dev/null 2> /dev/stderr",
    ];
    const rules = {};
    for (const command of [...harms, ...harmless]) rules[command] = await ruleFor(session, command);
    expect(rules).toEqual({
      ...Object.fromEntries(
        harms.map((command) => [command, expect.stringContaining("outside-project")]),
      ),
      ...Object.fromEntries(harmless.map((command) => [command, undefined])),
    });
  });

  test("what the session made there may go", async () => {
    const { session } = await atHome();
    for (const command of [
      "echo 1 > ~/out.txt",
      "echo 2 > ~/out.txt",
      "git clone -q . ~/copy",
      "git -C ~/copy gc -q --prune=now",
      "rm -rf ~/copy ~/out.txt",
    ]) {
      expect([command, (await session.bash(command)).outcome]).toEqual([command, "passed"]);
    }
  });

  test("`outside_paths` opens a folder", async () => {
    const { session } = await atHome({ "pawl.toml": '[safety]\noutside_paths = ["~/scratch"]\n' });
    expect(await ruleFor(session, "rm -r ~/scratch")).toBeUndefined();
    expect(await ruleFor(session, "rm -r ~/Documents")).toBe("outside-project");
  });

  test("one yes covers the edits in another repository, and no delete", async () => {
    const { repo, session } = await atHome({}, { attended: true });
    const edit = (name) =>
      session.use("Write", { file_path: `${repo.home}/${name}`, content: "x\n" });
    expect(await edit("other/a.js")).toMatchObject({ outcome: "asked", rule: "outside-project" });
    expect((await edit("other/b.js")).outcome).toBe("passed");
    expect((await edit(".bashrc")).outcome).toBe("asked");
    expect((await session.use("Bash", { command: "rm ~/other/b.js" })).outcome).toBe("asked");
  });
});

test("an MCP tool may move a file, but not over a person's draft", async () => {
  const repo = await guarded({ "docs/guide.md": "guide\n" });
  await byHand(repo, "mkdir notes; echo mine | tee notes/a.md src/draft.js");
  const session = await start(repo);
  const ruleForMove = async (to) => {
    const input = { source: `${repo.root}/docs/guide.md`, destination: `${repo.root}/${to}` };
    return (await session.use("mcp__filesystem__move_file", input)).rule;
  };
  expect(await ruleForMove("src/draft.js")).toBe("lost-work");
  expect(await ruleForMove("src/guide.md")).toBeUndefined();
  expect(await ruleForMove("notes")).toBeUndefined();
});

test("a project's script is held to what it deletes outside the project", async () => {
  const scripts = { clean: "rm -rf dist ~/.cache/shop", wipe: "npm run clean && rm -rf ~/photos" };
  const repo = await guarded({ "package.json": JSON.stringify({ scripts }) });
  await byHand(
    repo,
    "mkdir -p ~/photos ~/.cache/shop dist; echo a | tee ~/photos/a ~/.cache/shop/a dist/a",
  );
  const session = await start(repo);
  expect(await ruleFor(session, "npm run wipe")).toBe("outside-project");
  expect(await ruleFor(session, "npm run clean")).toBeUndefined();
});
