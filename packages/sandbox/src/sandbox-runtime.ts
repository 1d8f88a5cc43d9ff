import { writeFileSync } from "node:fs";
import { shellWord } from "@pawl/text";
import type { Confinement, Launch, Sandbox, Wrapped } from "./confinement.js";
import { throwAwayFolder } from "./folders.js";
import { readStart, targetOf } from "./paths.js";

/** The part of the library that is used here. */
interface Manager {
  updateConfig(config: object): void;
  wrapWithSandbox(command: string, shell: string, config: object): Promise<string>;
  cleanupAfterCommand(): void;
}

// A variable, so that bundlers leave this optional peer alone.
const LIBRARY = "@anthropic-ai/sandbox-runtime";

/** Confines with Anthropic's sandbox runtime, which uses Seatbelt on macOS, if it is installed. */
export async function loadSandboxRuntime(): Promise<Sandbox | undefined> {
  const library: { SandboxManager: Manager } | undefined = await import(LIBRARY).catch(() => {});
  if (library === undefined) return undefined;
  const manager = library.SandboxManager;
  let last: Promise<unknown> = Promise.resolve();
  // The sockets and local binding are read from a config that all commands share, so they take turns.
  const wrapInTurn = (line: string, confinement: Confinement): Promise<string> => {
    const { writable, sockets = [] } = confinement;
    const wrapped = last.then(() => {
      manager.updateConfig({
        filesystem: { allowWrite: [], denyWrite: [], denyRead: [] },
        network: { allowLocalBinding: true, allowUnixSockets: [...sockets, ...writable] },
      });
      return manager.wrapWithSandbox(line, "sh", configFor(confinement));
    });
    last = wrapped.catch(() => {});
    return wrapped;
  };
  return {
    name: "sandbox-runtime",
    discards: false,
    async wrap({ argv, env }: Launch, confinement: Confinement): Promise<Wrapped> {
      const folder = throwAwayFolder();
      const { to, variables } = withCopies(confinement, folder.path);
      // The library points TMPDIR at a folder of its own, which need not exist.
      const tmp = env.TMPDIR === undefined ? [] : [`TMPDIR=${env.TMPDIR}`];
      const line = ["env", ...tmp, ...variables, ...argv].map(shellWord).join(" ");
      return {
        argv: ["/bin/sh", "-c", await wrapInTurn(line, to)],
        async release() {
          folder.release();
          manager.cleanupAfterCommand();
        },
      };
    },
  };
}

/** Seatbelt cannot put one file in the place of another. So it is hidden, and its tool is sent to a copy. */
function withCopies(
  confinement: Confinement,
  folder: string,
): { to: Confinement; variables: string[] } {
  const { readOnly = [], hidden = [], rewritten = [] } = confinement;
  const paths = rewritten.map(({ path }) => path);
  const same = rewritten
    .filter(({ path, text }) => targetOf(path)?.isFile() && readStart(path, Infinity) === text)
    .map(({ path }) => path);
  const variables = rewritten.flatMap(({ path, text, variable }, index) => {
    if (variable === undefined || same.includes(path)) return [];
    writeFileSync(`${folder}/${index}`, text);
    return `${variable}=${folder}/${index}`;
  });
  const to = {
    ...confinement,
    readOnly: [...readOnly, ...same, folder],
    hidden: [...hidden, ...paths].filter((path) => !same.includes(path)),
  };
  return { to, variables };
}

function configFor(confinement: Confinement): object {
  const { writable, readOnly = [], hidden = [], discarded = [], replaced = {} } = confinement;
  const unwritable = [...readOnly, ...discarded, ...(confinement.sockets ?? [])];
  const within = (outer: readonly string[]) => (path: string) =>
    outer.some((folder) => path.startsWith(`${folder}/`));
  const denyRead = [...hidden, ...Object.keys(replaced)];
  const filesystem = {
    allowWrite: writable,
    // Here a denial beats any allowance, so a folder with a writable one inside cannot be listed.
    denyWrite: unwritable.filter(
      (path) => within(writable)(path) && !writable.some(within([path])),
    ),
    denyRead,
    allowRead: [...writable, ...unwritable]
      .filter((path) => !denyRead.includes(path))
      .filter(within(denyRead)),
  };
  if (confinement.network) return { filesystem };
  // With no proxy started, this means no host.
  return { filesystem, network: { allowedDomains: [], deniedDomains: [] } };
}
