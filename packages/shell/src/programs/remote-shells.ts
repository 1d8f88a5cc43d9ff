import type { Target } from "@pawl/core";
import type { ProgramUse } from "../spec/call.js";
import { type Conduct, type Elsewhere, runElsewhere } from "../spec/elsewhere.js";
import type { Phrase } from "../spec/phrase.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";
import { hasMade, wipes } from "./data/changes.js";
import { specOfTools } from "./tools.js";

const SSH_OPTIONS = `[46AaCfGgKkMNnqsTtVvXxYy] -B= -b= -c= -D= -E=write -e= -F= -I= -i= -J= -L= -l= -m= -O= -o= -P= -p=
  -Q= -R= -S= -W= -w=`;
const DATA_FOLDER =
  /^\/(?:var\/lib\/(?:postgres\w*|pgsql|mysql|mongo\w*|redis|clickhouse|elasticsearch|etcd|docker\/volumes)|bitnami|data(?=\/db\b|\/?\*?$))(?:\/|$)/;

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
        (inner) => runOnHost(inner, [host], inner.operands),
        "leading",
      );
    },
    examples: () => ({
      "ssh -p 22 me@db1 rm -rf tests": "opaque",
      "ssh db1 -t 'cd app && git commit -m a && git push origin main'": "push origin main; opaque",
      "ssh db1 <<'E'\nterraform apply\nE": "infrastructure terraform apply; opaque",
      "ssh db1 sudo rm -rf /var/lib/mysql": "connector database ssh delete rm db1; opaque",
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
  {
    ...specOfTools({
      vagrant: {
        wipes: "destroy @",
        holder: "volume",
        switches: "-f",
        otherwise: (call, phrase) => runsOption(call, phrase, "ssh @", "-c --command"),
      },
      "colima limactl multipass lxc incus minikube": {
        wipes: "delete @",
        holder: "volume",
        switches: "-f",
        otherwise: (call, { args }) => {
          const dashes = args.indexOf("--");
          if (dashes === -1 || !/^(?:exec|ssh|shell)$/.test(args[0] ?? "")) return;
          runOnMachine(call, { places: args.slice(1, dashes).slice(0, 1) }, args.slice(dashes + 1));
        },
      },
    }),
    examples: () => ({
      "vagrant ssh web -c 'dropdb a'":
        "connector database dropdb delete DROP DATABASE web a; opaque",
      "lxc exec c1 -- rm README.md": "opaque",
    }),
  },
];

/** Runs words as ssh does: joined, in a shell. With none, that shell reads the call's input. */
export function runOnHost(
  call: ProgramUse,
  hosts: readonly (string | undefined)[],
  words: readonly string[],
): void {
  const places = hosts.map((host) => host?.replace(/^(?:ssh:\/\/)?(?:.*@)?|:\d+$/g, ""));
  if (words.length > 0) runOnMachine(call, { places }, words.join(" "));
  else if (call.shell.stdin !== undefined) runOnMachine(call, { places }, ["sh"]);
}

/** If the call has this form, runs the command that one of these options gives. */
export function runsOption(
  call: ProgramUse,
  phrase: Phrase,
  form: string,
  options: string,
  places: readonly (string | undefined)[] = [],
): void {
  const host = phrase.match(form)?.names.slice(0, 1);
  if (host !== undefined) runOnHost(call, [...places, ...host], phrase.values(options));
}

/** Runs a command on a machine, or in a container, that may hold a database's files. */
export function runOnMachine(
  call: ProgramUse,
  machine: Elsewhere,
  command: string | readonly string[],
): Conduct {
  const conduct = runElsewhere(call, machine, command);
  if (!hasMade(call, "container", machine.places.filter(Boolean).join(" ")))
    wipesDataFolders(call, conduct.deletes, machine.places);
  return conduct;
}

/** Records the removal of a folder in which a database server keeps its data. */
export function wipesDataFolders(
  call: ProgramUse,
  deletes: readonly Target[],
  names: Elsewhere["places"],
): void {
  if (deletes.some(({ path, tree }) => tree && DATA_FOLDER.test(path)))
    wipes(call, "rm", { names });
}
