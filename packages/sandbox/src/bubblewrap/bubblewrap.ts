import { cpSync, existsSync, writeFileSync } from "node:fs";
import type { Confinement, Launch, Sandbox, Wrapped } from "../confinement.js";
import { throwAwayFolder } from "../folders.js";
import { realPath, targetOf } from "../paths.js";
import { type Copies, mountsFor, type Overlays } from "./mounts.js";
import { relayPorts } from "./port-relay.js";
import { withoutAbstractSockets } from "./sockets.js";

const ISOLATION = ["--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL"];

/** Confines with bubblewrap, at the path given. */
export function bubblewrap(program: string, overlays: Overlays): Sandbox {
  return {
    name: "bubblewrap",
    discards: overlays !== "nowhere",
    async wrap(launch: Launch, confinement: Confinement): Promise<Wrapped> {
      const { network, ports = [], sockets = [] } = confinement;
      // Every other confined command has a /tmp of its own, so none can read the copies there.
      const folder = throwAwayFolder("/tmp");
      const copies = copyFiles(confinement, folder.path);
      const relay = network || ports.length === 0 ? undefined : await relayPorts(ports);
      const to = { ...confinement, sockets: [...sockets, ...(relay ? [relay.folder] : [])] };
      const mounts = mountsFor(to, launch, overlays, copies);
      const argv = [
        program,
        ...ISOLATION,
        ...(network ? [] : ["--unshare-net"]),
        ...mounts.args,
        ...["--chdir", launch.cwd, "--"],
        ...(network ? withoutAbstractSockets() : (relay?.argv ?? [])),
        ...launch.argv,
      ];
      return {
        argv,
        isOutdated: (output) =>
          /^bwrap: .*\n$/.test(output) && mounts.paths.some((path) => !existsSync(path)),
        async release() {
          folder.release();
          relay?.close();
        },
      };
    },
  };
}

/** Only a folder can be overlaid, so a file whose changes must not last is replaced by a copy. */
function copyFiles({ discarded = [], rewritten = [] }: Confinement, folder: string): Copies {
  const names = new Map<string, string>();
  for (const [index, path] of discarded.map(realPath).entries()) {
    if (!targetOf(path)?.isFile()) continue;
    cpSync(path, `${folder}/discarded-${index}`, { preserveTimestamps: true });
    names.set(path, `discarded-${index}`);
  }
  for (const [index, { path, text }] of rewritten.entries()) {
    writeFileSync(`${folder}/rewritten-${index}`, text, { mode: 0o600 });
    names.set(path, `rewritten-${index}`);
  }
  return { folder, names };
}
