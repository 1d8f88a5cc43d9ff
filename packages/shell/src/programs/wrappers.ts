import { declareWord } from "../bash/assignments.js";
import { originsOf } from "../flow/origins.js";
import { environmentText } from "../flow/variables.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { isKnown } from "../unknown.js";

/** Programs that start another program. */
export const wrappers: readonly Program[] = [
  {
    name: "env",
    syntax: "leading",
    options: `-i|--ignore-environment -0|--null -v|--debug -u|--unset= -C|--chdir= -P=!
      -S|--split-string= -a|--argv0= --block-signal=? --default-signal=? --ignore-signal=?`,
    run: (call) => {
      call.changeFolder(call.value("-C"));
      // Variables that it takes away are still followed.
      const drops =
        call.has("-i") ||
        call.operands[0] === "-" ||
        call.values("-u").some((name) => call.shell.lookUp(name));
      call.walk.findings.guessed ||= drops;
      const split = call.value("-S");
      if (
        split === undefined &&
        !call.has("-i") &&
        call.operands.every((word) => /^\w+=/.test(word))
      )
        call.output = environmentText(call.walk, "env");
      if (split === undefined)
        execWithVariables(
          call,
          call.operands.filter((word, at) => at > 0 || word !== "-"),
        );
      else call.script(`env ${split} "$@"`, ["sh", ...call.operands]);
    },
    examples: () => ({
      "env -C tests A=1 rm a": "delete tests/a",
      "env -S 'rm -f' a": "delete a",
      "env F=a sh -c 'rm $F'": "delete a",
      "env PATH=. ls": "list .; opaque",
      env: "show env",
    }),
  },
  {
    name: "sudo doas pkexec",
    syntax: "leading",
    options: `[AEHnPSkKvl] -b|--background -e|--edit -i|--login -s|--shell -u|--user= -g|--group= -C=
      -D|--chdir= -h|--host= -p|--prompt= -R|--chroot=! -r= -t= -T= -U= --preserve-env=? --non-interactive`,
    run: (call) => {
      call.changeFolder(call.value("-D"));
      if (call.has("-b")) call.operation({ type: "detach" });
      if (call.has("-i", "-s", "-e")) call.opaque("runs-code");
      if (call.has("-e")) for (const file of call.operands) call.write(file);
      else if (call.has("-i", "-s") && call.operands.length === 0) call.exec(["sh"]);
      else if (!call.has("-l")) execWithVariables(call, call.operands);
    },
    examples: () => ({ "sudo -u root A=1 rm a": "delete a", "sudo -l rm a": "nothing" }),
  },
  {
    name: "su runuser sg",
    opaque: true,
    options: "[lmpP] -c|--command= -s|--shell= -u|--user= -g=",
    run: (call) => {
      if (call.has("-c") && !call.has("-u")) call.script(call.value("-c") ?? "");
      else call.exec(call.has("-u") ? call.operands : ["sh"]);
    },
    examples: () => ({ "su dev -c 'rm a'": "delete a; opaque" }),
  },
  {
    name: "timeout gtimeout",
    options: "-k|--kill-after= -s|--signal= -v|--verbose -p|--preserve-status -f|--foreground",
    operands: ["text", "command"],
    examples: () => ({ "timeout -s KILL 30 rm -rf tests": "delete tests/**" }),
  },
  {
    name: "nice",
    options: "# -n|--adjustment=",
    operands: "command",
    examples: () => ({ "nice -n 5 rm a": "delete a", "nice -10 cat a": "read a" }),
  },
  {
    name: "nohup busybox toybox chronic unbuffer noglob nocorrect eatmydata",
    operands: "command",
    examples: () => ({ "nohup rm a": "delete a" }),
  },
  {
    name: "stdbuf",
    options: "-i|--input= -o|--output= -e|--error=",
    operands: "command",
    examples: () => ({ "stdbuf -o L rm a": "delete a" }),
  },
  {
    name: "ionice",
    options: "-c|--class= -n|--classdata= -t|--ignore -p=! -P=! -u=!",
    operands: "command",
    examples: () => ({ "ionice -c3 rm a": "delete a" }),
  },
  {
    name: "taskset chrt setarch",
    options: "[abcfiorRv] --cpu-list -p!",
    operands: ["text", "command"],
    examples: () => ({ "taskset -c 0 rm a": "delete a" }),
  },
  {
    name: "time",
    options: "[lpqv] -a|--append -f|--format= -o|--output=write --verbose --portability",
    operands: "command",
    examples: () => ({ "command time -o t.log rm a": "write t.log; delete a" }),
  },
  {
    name: "setsid",
    options: "-c|--ctty -f|--fork -w|--wait",
    operands: "command",
    run: (call) => (call.has("-w") ? undefined : call.operation({ type: "detach" })),
    examples: () => ({ "setsid rm a": "delete a; detach", "setsid -w rm a": "delete a" }),
  },
  {
    name: "flock",
    syntax: "leading",
    options: `[sexunoF] --shared --exclusive --nonblock --nb --close -w|--wait|--timeout= -E= --verbose`,
    run: (call) => {
      const [lock = "", first, ...rest] = call.operands;
      if (first === undefined) return;
      // It makes the lock file if need be, and never writes to it.
      if (call.kind(lock) === undefined) call.write(lock);
      if (first === "-c" || first === "--command") call.script(rest[0] ?? "");
      else call.exec([first, ...rest]);
    },
    examples: () => ({
      "flock lock -c 'rm a'": "write lock; delete a",
      "flock tests/data.json cat a": "read a",
    }),
  },
  {
    name: "watch",
    syntax: "leading",
    options: "[bcegptw] -d|--differences=? -n|--interval= -x|--exec",
    run: (call) =>
      call.has("-x") ? call.exec(call.operands) : call.script(call.operands.join(" ")),
    examples: () => ({ "watch -n1 'rm a'": "delete a" }),
  },
  {
    name: "script",
    opaque: true,
    options: "[aefq] -c|--command= -O|--log-out=write -T|--log-timing=write --quiet --return",
    run: (call) => {
      call.write(call.operands[0] ?? (call.has("-O") ? "" : "typescript"));
      call.exec(call.operands.slice(1));
      call.script(call.value("-c") ?? "");
    },
    examples: () => ({ "script -qc 'rm a' /dev/null": "delete a; opaque" }),
  },
  {
    name: "strace ltrace",
    opaque: true,
    options: "[cCfFqrtTvxyz] -o|--output=write -e= -s= -p= -E= -u= -P=",
    operands: "command",
    examples: () => ({ "strace -f -o t.log rm a": "write t.log; delete a; opaque" }),
  },
  {
    name: `fakeroot unshare nsenter prlimit setpriv caffeinate xvfb-run valgrind firejail proxychains
      torsocks numactl arch shx`,
    opaque: true,
    options: "-t= -s= -n",
    operands: "command",
    examples: () => ({ "unshare -r rm a": "delete a; opaque" }),
  },
  {
    name: "at batch crontab systemd-run daemonize start-stop-daemon",
    opaque: true,
    syntax: "leading",
    options: "-l -f=read -u= -q= -p= --user --unit= --on-active=",
    run: (call) => {
      if (call.has("-l")) return;
      call.operation({ type: "detach" });
      if (/^(?:at|batch)$/.test(call.name)) call.script(call.text(call.value("-f")));
      else if (call.name !== "crontab") call.exec(call.operands);
    },
    examples: () => ({ "echo 'rm a' | at now": "delete a; detach; opaque" }),
  },
  {
    name: "tmux screen",
    opaque: true,
    syntax: "leading",
    options: "[dmD2u] -S= -L= -f=",
    run: (call) => {
      const [action = "", ...rest] = call.operands;
      if (call.name === "tmux" && !/^(?:new|split|run|send|respawn)/.test(action)) return;
      if (action === "") return;
      call.operation({ type: "detach" });
      if (call.name === "screen") call.exec(call.operands);
      else call.script(rest.filter((word) => word !== "Enter" && word !== "C-m").at(-1) ?? "");
    },
    examples: () => ({
      "tmux new -d -s x 'rm a'": "delete a; detach; opaque",
      "tmux ls": "opaque",
    }),
  },
];

/** Starts the command that follows any `NAME=value` words. */
function execWithVariables(call: ProgramUse, words: readonly string[]): void {
  const shell = call.shell.fork();
  // The lines of an env file, as in `env $(cat .env) make`, are assignments too.
  const isSecret = (word: string): boolean =>
    originsOf(call.walk, word).some(({ kind }) => kind === "file");
  const start = words.findIndex((word) =>
    isKnown(word.charAt(0)) ? !word.includes("=") : !isSecret(word),
  );
  for (const word of start === -1 ? words : words.slice(0, start)) {
    declareWord(word, { exported: true }, shell);
  }
  if (start !== -1) call.exec(words.slice(start), shell);
}
