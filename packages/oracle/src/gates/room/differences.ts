import { basename } from "node:path";
import { contentsOf, filterTree, isCutShort, isToolCache, queryGit, splitEntries } from "@pawl/git";
import { listSome, quote } from "@pawl/text";
import type { GateResult } from "../gate-result.js";
import type { Oracle } from "../oracle.js";
import { carriedFiles } from "./clean-room.js";
import { sandboxFor } from "./confinement.js";
import { passedVariables } from "./environment.js";
import { findInstalled } from "./installed.js";

/** One way in which the room is unlike the checkout. */
interface Difference {
  readonly text: string;
  /** Whether the failed gate's output points to it. */
  readonly likely: boolean;
}

const MAX_NAMES = 8;
// The shell sets these for itself, and a gate's temporary folder is its own on purpose.
const NEVER_MISSED = /^(_|PWD|OLDPWD|SHLVL|TMPDIR)$/;
const NEEDS_HISTORY = /\bfatal: |\bgit (describe|log|rev-|show|tag)/;
const NEEDS_NETWORK =
  /ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH|fetch failed|resolve host|name resolution|network is unreachable|connection refused/i;
const NEEDS_SOCKET = /\.sock(et)?\b|\.s\.PGSQL\./;
const NEEDS_ACCESS = /EROFS|EACCES|EPERM|read-only file system|permission denied|not permitted/i;

/** Lines that say how the room of a failed iteration gate differs from the checkout, likely causes first. */
export async function roomDifferences(
  oracle: Oracle,
  result: GateResult,
  needsHome: boolean = false,
): Promise<string[]> {
  const { output, command, dependencies } = result;
  const { setup, network } = oracle.settings.workspace ?? {};
  const { sandbox } = await sandboxFor(oracle);
  const found: (Difference | false)[] = [
    setup !== undefined && {
      text: "Its dependencies come from `workspace.setup`, and not from your checkout.",
      likely:
        dependencies === undefined || /cannot find (module|package)|no module named/i.test(output),
    },
    absentFiles(oracle, output),
    absentVariables(oracle, command, output),
    [...oracle.basis().frozen.keys()].some(oracle.isHeldOut) && {
      text: "It lacks the held-out tests, which the iteration gate must not need.",
      likely: false,
    },
    {
      text: "It has git's index, and no commits, tags or remotes.",
      likely: NEEDS_HISTORY.test(output),
    },
    sandbox !== undefined &&
      !network && {
        text: "It has no network. See `workspace.services` and `workspace.network`.",
        likely: NEEDS_NETWORK.test(output),
      },
    sandbox !== undefined && {
      text: "It reaches only the sockets in `workspace.services`.",
      likely: NEEDS_SOCKET.test(output),
    },
    sandbox !== undefined && {
      text: "Of your home folder it sees only toolchains and caches. Name other paths in `workspace.readable`.",
      likely: needsHome,
    },
    sandbox !== undefined && {
      text: `It is confined by ${sandbox.name}, so it cannot write elsewhere or read credentials. See \`workspace.writable\` and \`workspace.confine\`.`,
      likely: NEEDS_ACCESS.test(output),
    },
    {
      text: "It is at another path, with none of your checkout's neighbours beside it.",
      likely:
        /(^|[\s'"])\.\.\/\S*.*(no such file|not found)|(ENOENT|cannot find).*['"]\.\.\//im.test(
          output,
        ),
    },
  ];
  const differences = found.filter((each) => each !== false);
  return [
    "The clean room differs from your checkout:",
    ...differences.filter(({ likely }) => likely).map(({ text }) => `- Likely the cause: ${text}`),
    ...differences.filter(({ likely }) => !likely).map(({ text }) => `- ${text}`),
  ];
}

function absentFiles(oracle: Oracle, output: string): Difference | false {
  const { root, settings } = oracle;
  const { source } = oracle.basis();
  const present = new Set([
    ...Object.keys(findInstalled(root, source, settings.workspace?.dependencies)),
    ...carriedFiles(oracle, source).keys(),
  ]);
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const absent = splitEntries(queryGit(listing, root)).filter((path) => {
    return !isToolCache(path) && !oracle.isHeldOut(path) && !present.has(path.replace(/\/$/, ""));
  });
  const named = absent.filter((path) => output.includes(basename(path)));
  return (
    absent.length > 0 && {
      text: `It lacks ignored files: ${some([...named, ...absent])}. Name them in \`workspace.carry\`, or build them in the gate.`,
      likely: named.length > 0,
    }
  );
}

/** A shell has dozens of variables, so only those that the project or the output spells out are named. */
function absentVariables(oracle: Oracle, command: string, output: string): Difference | false {
  const passed = passedVariables(oracle, oracle.settings.workspace?.network === true);
  const absent = Object.keys(oracle.env ?? process.env).filter(
    (name) => !(name in passed) && /^\w+$/.test(name) && !NEVER_MISSED.test(name),
  );
  if (absent.length === 0) return false;
  const pattern = new RegExp(`\\b(${absent.join("|")})\\b`, "g");
  const namesIn = (text: string): string[] => text.match(pattern) ?? [];
  const visible = filterTree(oracle.basis().source, (path) => !oracle.isHeldOut(path));
  const named = [...namesIn(output), ...namesIn(command)];
  const likely = named.length > 0;
  for (const [, , bytes] of contentsOf(visible))
    if (!isCutShort(bytes)) named.push(...new Set(namesIn(bytes.toString("latin1"))));
  const text =
    named.length === 0
      ? "It has only the variables that locate tools. Name others in `workspace.env`."
      : `It lacks variables that the project names: ${some(named)}. List them in \`workspace.env\`.`;
  return { text, likely };
}

function some(names: readonly string[]): string {
  const quoted = [...new Set(names)].map((name) => quote(name));
  return listSome(quoted, MAX_NAMES).join(", ");
}
