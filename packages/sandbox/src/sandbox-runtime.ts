import { shellWord } from "@pawl/text";
import type { Confinement, Launch, Sandbox, Wrapped } from "./confinement.js";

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
  // This setting is read from the shared config only. With no proxy started, "off" means no host.
  const filesystem = { allowWrite: [], denyWrite: [], denyRead: [] };
  manager.updateConfig({ filesystem, network: { allowLocalBinding: true } });
  return {
    name: "sandbox-runtime",
    discards: false,
    async wrap({ argv, env }: Launch, confinement: Confinement): Promise<Wrapped> {
      // The library points TMPDIR at a folder of its own, which need not exist.
      const tmp = env.TMPDIR === undefined ? [] : ["env", `TMPDIR=${env.TMPDIR}`];
      const line = [...tmp, ...argv].map(shellWord).join(" ");
      const wrapped = await manager.wrapWithSandbox(line, "sh", configFor(confinement));
      return {
        argv: ["/bin/sh", "-c", wrapped],
        release: async () => manager.cleanupAfterCommand(),
      };
    },
  };
}

function configFor(confinement: Confinement): object {
  const { writable, readOnly = [], hidden = [], discarded = [], replaced = {} } = confinement;
  const unwritable = [...readOnly, ...discarded];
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
    allowRead: [...writable, ...unwritable].filter(within(denyRead)),
  };
  if (confinement.network) return { filesystem };
  return { filesystem, network: { allowedDomains: [], deniedDomains: [] } };
}
