import { POLICY_FILES, parsePolicy } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { findCommit, readTextAt } from "@pawl/git";
import { type Place, type Request, requirePlace, requireProject } from "@pawl/guard";
import {
  acceptReceipt,
  callingSession,
  configName,
  findFinalReceipt,
  followNow,
  oracleOf,
  proveProject,
  requestAmendment,
  stateHome,
  trustEnvironment,
  wasAttended,
} from "@pawl/guard/internal";
import {
  candidateOfFolder,
  type GateName,
  oracleOfCommit,
  prove,
  type Receipt,
  withholdReceipt,
} from "@pawl/oracle";
import { configuredGates, explainRoom, isAsFrozen, receiptPath } from "@pawl/oracle/internal";
import { throwAwayFolder } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, Refused, report, style } from "../../output.js";
import { describeProposal } from "../guard/describe-request.js";
import { checkPlugins, findInstalledHooks } from "../guard/hook-checks.js";
import { describeReceipt, redactReceipt } from "./describe.js";

interface VerifyOptions extends JsonOption {
  readonly base?: string | undefined;
  readonly accept?: string | undefined;
  readonly withhold?: boolean | undefined;
}

interface Verified {
  readonly receipt: Receipt;
  readonly request?: Request | undefined;
  readonly roomDifferences?: readonly string[] | undefined;
}

/** `pawl verify`. It exits with 2 when the work is not done. */
export async function verify(cli: Cli, options: VerifyOptions): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const { base, accept } = options;
  if (accept !== undefined && base === undefined)
    throw new PawlError("--accept goes with --base. Here, an amendment takes `pawl approve`.");
  const {
    receipt: whole,
    request,
    roomDifferences,
  }: Verified = base === undefined
    ? await againstFreeze(place)
    : { receipt: await againstBase(place, base, accept) };
  const withholds = options.withhold || callingSession(place) !== undefined;
  const receipt = redactReceipt(withholds ? withholdReceipt(whole) : whole, cli.host.env);
  const stored =
    base === undefined && !withholds ? [style.dim(receiptPath(place, receipt.id))] : [];
  report(options, { ...receipt, roomDifferences }, [
    ...describeReceipt(receipt),
    ...stored,
    ...(roomDifferences ? ["", ...roomDifferences] : []),
    ...describeWaiting(receipt, request, accept),
  ]);
  if (!receipt.done) process.exitCode = 2;
}

async function againstFreeze(place: Place): Promise<Verified> {
  const opened = await requireProject(place);
  const hasHooks = findInstalledHooks(place).length + checkPlugins(opened).length > 0;
  const { project, notices } = followNow(opened, hasHooks);
  for (const notice of notices) process.stderr.write(`${notice}\n`);
  const session = callingSession(place);
  if (process.stdin.isTTY && session === undefined) trustEnvironment(project);

  const [oracle, candidate] = [oracleOf(project), candidateOfFolder(project)];
  const receipt =
    findFinalReceipt(project, oracle, candidate) ??
    (await proveProject(project, oracle, candidate, { onGate: showProgress }));
  if (receipt.outcome === "not-done") {
    // The checkout has the held-out tests and the network, so an agent cannot have the gate run there.
    const [first] = session === undefined ? receipt.gates : [];
    const isUntouched = receipt.start === receipt.tree || isAsFrozen(oracle, candidate);
    return {
      receipt,
      roomDifferences: first && isUntouched ? await explainRoom(oracle, first) : undefined,
    };
  }
  if (candidateOfFolder(project).tree !== receipt.tree)
    throw new Refused(
      "The gates passed, but the working tree changed while they ran. Verify again.",
    );
  if (receipt.done) acceptReceipt(project, candidate, receipt);
  const asker = { session: session ?? "", attended: session === undefined || wasAttended(project) };
  return { receipt, request: requestAmendment(project, candidate, receipt, asker) };
}

function describeWaiting(
  { amendment }: Receipt,
  request: Request | undefined,
  accept?: string,
): string[] {
  if (amendment === undefined) return [];
  const stale = accept ? ["The digest that was given is not that of this amendment."] : [];
  const next = request
    ? `A person can allow it with ${style.cyan(`pawl approve ${request.id}`)}`
    : `A maintainer can allow it with ${style.cyan(`--accept ${amendment.digest}`)}`;
  return ["", style.bold("The amendment"), ...describeProposal(amendment), ...stale, next];
}

async function againstBase({ root, host }: Place, base: string, accept?: string): Promise<Receipt> {
  const revision = findCommit(root, base);
  if (revision === undefined) {
    throw new PawlError(
      `There is no commit ${quote(base)} here. In CI, fetch it first (\`fetch-depth: 0\`).`,
    );
  }
  const sources = Object.fromEntries(
    POLICY_FILES.flatMap((name) => {
      const text = readTextAt(root, { kind: "revision", revision }, name);
      return text === undefined ? [] : [[name, text]];
    }),
  );
  const config = configName(sources) === undefined ? undefined : parsePolicy(sources);
  if (config === undefined || configuredGates(config).length === 0) {
    throw new PawlError(
      `${quote(base)} sets no gate. Commit a pawl.toml with a \`[gate]\` table there first.`,
    );
  }
  const scratch = throwAwayFolder();
  try {
    const place = { root, dir: scratch.path, env: host.env, hidden: [stateHome(host.env)] };
    const oracle = oracleOfCommit(place, revision, config);
    // As in `pawl run`, neither policy nor verdict passes through state that an agent could reach.
    return await prove(oracle, candidateOfFolder(place), {
      level: "supervised",
      accept,
      onGate: showProgress,
    });
  } finally {
    scratch.release();
  }
}

function showProgress(gate: GateName): void {
  if (process.stderr.isTTY) process.stderr.write(style.dim(`Running the ${gate} gate…\n`));
}
