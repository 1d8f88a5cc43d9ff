import { cpSync, existsSync, realpathSync, statSync } from "node:fs";
import type { Confinement, Launch, Sandbox, Wrapped } from "./confinement.js";
import { throwAwayFolder } from "./folders.js";
import { relayPorts } from "./port-relay.js";
import { foldersNamedBy, toolsInTmp } from "./shared-tmp.js";

interface Mount {
  readonly at: string;
  readonly args: readonly string[];
}

const ISOLATION = [
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"],
  ...["--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL"],
];

/** Confines with bubblewrap, at the path given. */
export function bubblewrap(program: string, discards: boolean): Sandbox {
  return {
    name: "bubblewrap",
    discards,
    async wrap(launch: Launch, confinement: Confinement): Promise<Wrapped> {
      const { network, ports = [], readOnly = [] } = confinement;
      const relay = network || ports.length === 0 ? undefined : await relayPorts(ports);
      const visible = { ...confinement, readOnly: [...readOnly, ...(relay?.needs ?? [])] };
      // Only a folder can be overlaid, so a file whose changes must not last is replaced by a copy.
      const files = real(confinement.discarded ?? []).filter((path) => statSync(path).isFile());
      const folder = files.length === 0 ? undefined : throwAwayFolder();
      const copies = new Map(files.map((path, index) => [path, `${folder?.path}/${index}`]));
      for (const [path, copy] of copies) cpSync(path, copy, { preserveTimestamps: true });
      const argv = [
        program,
        ...ISOLATION,
        ...(network ? [] : ["--unshare-net"]),
        ...mountsFor(visible, launch, discards, copies).flatMap((mount) => mount.args),
        ...["--chdir", launch.cwd, "--", ...(relay?.argv ?? []), ...launch.argv],
      ];
      return {
        argv,
        async release() {
          folder?.release();
          await relay?.close();
        },
      };
    },
  };
}

/** Outer paths come first, so that inner ones cover them. For one path, the stricter comes last. */
function mountsFor(
  confinement: Confinement,
  launch: Launch,
  discards: boolean,
  copies: ReadonlyMap<string, string>,
): Mount[] {
  const { writable, readOnly = [], hidden = [], discarded = [], replaced = {} } = confinement;
  const bind = (flag: string, at: string, from = at): Mount => ({ at, args: [flag, from, at] });
  const overlay = (at: string): Mount => ({ at, args: ["--overlay-src", at, "--tmp-overlay", at] });
  return [
    ...real(discards ? foldersNamedBy(launch.argv) : []).map(overlay),
    ...real(toolsInTmp(launch.env)).map((at) => bind("--ro-bind", at)),
    ...real(controlSockets()).map(cover),
    ...real(writable).map((at) => bind("--bind", at)),
    ...real(discarded)
      .filter((at) => at !== "/")
      .map((at) => {
        if (copies.has(at)) return bind("--bind", at, copies.get(at));
        return discards ? overlay(at) : bind("--ro-bind", at);
      }),
    ...real(readOnly).map((at) => bind("--ro-bind", at)),
    ...Object.entries(replaced).flatMap(([path, shown]) => {
      return real([path]).map((at) => bind("--ro-bind", at, shown));
    }),
    ...real(hidden).map(cover),
  ].sort((a, b) => a.at.split("/").length - b.at.split("/").length);
}

function cover(at: string): Mount {
  return {
    at,
    args: statSync(at).isDirectory() ? ["--tmpfs", at] : ["--ro-bind", "/dev/null", at],
  };
}

/** bubblewrap mounts on neither a symlink nor a path that is missing. */
function real(paths: readonly string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
}

/** A read-only mount does not stop a connection, and these services run programs on request. */
function controlSockets(): string[] {
  const names = ["docker.sock", "podman", "containerd", "dbus", "bus", "systemd/private"];
  const folders = ["/run", `/run/user/${process.getuid?.()}`];
  return folders.flatMap((folder) => names.map((name) => `${folder}/${name}`));
}
