import type { ProgramUse } from "../spec/call.js";
import { runElsewhere } from "../spec/elsewhere.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";

const SSH_OPTIONS = `[46AaCfGgKkMNnqsTtVvXxYy] -B= -b= -c= -D= -E=write -e= -F= -I= -i= -J= -L= -l= -m= -O= -o= -P= -p=
  -Q= -R= -S= -W= -w=`;

/** Programs that run a command on another machine. */
export const remoteShells: readonly Program[] = [
  {
    name: "ssh autossh",
    syntax: "leading",
    opaque: true,
    options: SSH_OPTIONS,
    run: (call) => {
      const [host = "", ...rest] = call.operands;
      if (host === "" || call.has("-G", "-N")) return;
      // Options may follow the host, too.
      parseAs(
        call,
        SSH_OPTIONS,
        rest,
        (inner) => runOnHost(inner, host, inner.operands),
        "leading",
      );
    },
    examples: () => ({
      "ssh -p 22 me@db1 rm -rf tests": "opaque",
      "ssh db1 -t 'cd app && git commit -m a && git push origin main'": "push origin main; opaque",
      "ssh db1 <<'E'\nterraform apply\nE": "infrastructure terraform apply; opaque",
      "ssh db1 cat README.md > out": "write out; opaque",
    }),
  },
  {
    name: "sshpass",
    options: "-p= -f= -d= -P= -e -v",
    operands: "command",
    examples: () => ({
      "sshpass -e ssh db1 terraform apply": "infrastructure terraform apply; opaque",
    }),
  },
];

/** Runs words as ssh does: joined, in a shell. With none, that shell reads the call's input. */
export function runOnHost(call: ProgramUse, host: string, words: readonly string[]): void {
  const places = [host.replace(/^(?:ssh:\/\/)?(?:.*@)?|:\d+$/g, "")];
  if (words.length > 0) runElsewhere(call, { places }, words.join(" "));
  else if (call.shell.stdin !== undefined) runElsewhere(call, { places }, ["sh"]);
}
