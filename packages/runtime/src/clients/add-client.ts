import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { messageOf, PawlError, pathWithin } from "@pawl/core";
import { hasHarness, type Installer, type Place, runForHook, runPinned } from "@pawl/guard";
import { bundleCode, findInstalledHooks, isPath, NotInstalledError } from "@pawl/setup";
import { plain, quote } from "@pawl/text";
import { BUILT_IN_AGENTS } from "../run/agents.js";
import { asClient, type Client } from "./client.js";
import { openClients } from "./open-clients.js";
import { codeFile, holdPin, readPin, writePin } from "./pins.js";

/** Where a client is looked for. */
export interface ClientSearch {
  readonly builtIn: readonly Client[];
  /** The repository that is to use it. */
  readonly place: Place;
  /** The folder that a package or a path is looked for from. */
  readonly cwd: string;
  /** The `pawl` program. A package that was installed beside it is found too. */
  readonly program?: string | undefined;
}

/** A client, and a sentence for the person if its code was pinned just now. */
export interface FoundClient {
  /** There is none for the name `none`, with which no hooks are installed. */
  readonly installer?: Installer | undefined;
  readonly note?: string | undefined;
  /** The package or the path that its code was pinned from, unless it comes with Pawl. */
  readonly specifier?: string | undefined;
}

type Found = FoundClient & Pick<Client, "installer">;

/** The name under which a repository is set up with no hooks. */
const NO_CLIENT = "none";
const NOTHING_BESIDE = " Pawl keeps only what it imports, and no file that lies beside it.";

/** The client that a person names: one that is known, or else a package, which is then added. */
export async function chooseClient(wanted: string, search: ClientSearch): Promise<FoundClient> {
  if (wanted === NO_CLIENT) return {};
  const found = await findClient(wanted, search);
  holdPin(search.place, found.installer.adapter.name);
  return {
    ...found,
    specifier: readPin(search.place.host.env, found.installer.adapter.name)?.specifier,
  };
}

/** The name of a client whose hooks are in a repository, or `none` if only a harness is. */
export async function clientInUse({ builtIn, place }: ClientSearch): Promise<string | undefined> {
  const { installers } = await openClients(builtIn, place.host.env);
  const [hooks] = findInstalledHooks(place, installers);
  return hooks?.installer.adapter.name ?? (hasHarness(place) ? NO_CLIENT : undefined);
}

async function findClient(wanted: string, search: ClientSearch): Promise<Found> {
  const { env } = search.place.host;
  const { installers, problems } = await openClients(search.builtIn, env);
  const known = installers.find(({ adapter }) => adapter.name === wanted);
  // Where a package has its client's name, naming it must still take up a new version.
  if (known !== undefined && readPin(env, wanted)?.specifier !== wanted)
    return { installer: known };
  try {
    return await addClient(wanted, search);
  } catch (error) {
    if (!(error instanceof NotInstalledError)) throw error;
    if (known !== undefined) return { installer: known };
    const names = [...installers.map(({ adapter }) => adapter.name), NO_CLIENT].join(", ");
    const what = problems.has(wanted)
      ? `The added client ${quote(wanted)} does not load, as ${problems.get(wanted)}`
      : `There is no client, package or file called ${quote(wanted)}`;
    const other =
      !isPath(wanted) && existsSync(resolve(search.cwd, wanted))
        ? `For a path, write ${quote(`./${wanted}`)}.`
        : "Or install an adapter's package, and name that.";
    throw new PawlError(`${what}. Choose from: ${names}. ${other}`);
  }
}

/**
 * Copies a client's package, with all that it imports, into Pawl's state. From then on only that
 * copy runs. This is a person's decision: the code runs here, and later in every hook.
 */
async function addClient(wanted: string, search: ClientSearch): Promise<Found> {
  const { builtIn, place, cwd, program } = search;
  const { env } = place.host;
  const { LIBRARIES: libraries } = await import("./libraries.js");
  const alsoIn = program === undefined ? [] : (createRequire(program).resolve.paths("pawl") ?? []);
  const isFile = /\.[cm]?[jt]s$/.test(wanted) && existsSync(resolve(cwd, wanted));
  const specifier = isFile || isPath(wanted) ? resolve(cwd, wanted) : wanted;
  const terms = { specifier, from: cwd, alsoIn, libraries };
  const whole = await bundleCode(terms);
  // It is tried where it will run, with nothing beside it.
  const trial = codeFile(env, "_trial");
  const client = orRefuse(wanted, () =>
    asClient(runPinned(trial, libraries, { code: whole.code })),
  );
  const forHook = await bundleCode({ ...terms, only: ["adapter"] });
  orRefuse(wanted, () => runForHook(trial, { code: forHook.code }));
  orRefuse(wanted, () => requireGuardedHooks(client, place));

  const { name } = client.adapter;
  const taken = [...builtIn.map(({ adapter }) => adapter.name), ...BUILT_IN_AGENTS, NO_CLIENT];
  if (taken.includes(name)) {
    throw new PawlError(
      `${quote(wanted)} calls its adapter ${quote(name)}, a name that Pawl already uses. Give it another.`,
    );
  }
  const earlier = readPin(env, name)?.specifier;
  writePin(env, name, specifier, { whole, forHook });
  const replaces =
    earlier === undefined ? "" : ` In every repository, it replaces the copy of ${quote(earlier)}.`;
  return {
    installer: asClient(runPinned(codeFile(env, name), libraries)).installer,
    note: `Pinned the code of ${quote(wanted)} as the client ${quote(name)}.${replaces}`,
  };
}

/** Otherwise an agent could delete its own hooks. */
function requireGuardedHooks({ adapter, installer }: Client, { root, host }: Place): void {
  const guarded = adapter.settings.files(root, host.env);
  for (const file of [false, true].map((shared) => installer.file(root, shared))) {
    if (guarded.every((each) => pathWithin(each, file) === undefined))
      throw new Error(`its adapter.settings.files must list ${file}, which holds the hooks`);
  }
}

function orRefuse<Result>(wanted: string, load: () => Result): Result {
  try {
    return load();
  } catch (error) {
    const { code } = Object(error) as NodeJS.ErrnoException;
    const why = code === "ENOENT" || code === "MODULE_NOT_FOUND" ? NOTHING_BESIDE : "";
    throw new PawlError(
      `${quote(wanted)} is not a client's package that Pawl can use: ${plain(messageOf(error), { maxLength: 400 })}.${why}`,
    );
  }
}
