import { PawlError } from "@pawl/core";
import {
  callingSession,
  describeHeldOutUse,
  hasHarness,
  type Place,
  type Request,
  requirePlace,
  requireProject,
  type Verified,
  verifyAgainstBase,
  verifyWork,
} from "@pawl/guard";
import {
  digestOfWaiting,
  type GateName,
  type Receipt,
  receiptPath,
  redactReceipt,
  withholdReceipt,
} from "@pawl/oracle";
import { checkPlugins, findInstalledHooks } from "@pawl/setup";
import type { Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { type JsonOption, report, style } from "../../output.js";
import { describeProposal } from "../guard/describe-request.js";
import { describeReceipt } from "./describe.js";

interface VerifyOptions extends JsonOption {
  readonly base?: string | undefined;
  readonly accept?: string | undefined;
  readonly withhold?: boolean | undefined;
}

/** `pawl verify`. It exits with 2 when the work is not done. */
export async function verify(cli: Cli, options: VerifyOptions): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const { base, accept } = options;
  if (accept !== undefined && base === undefined)
    throw new PawlError("--accept goes with --base. Here, what waits takes `pawl approve`.");
  const {
    receipt: whole,
    request,
    roomDifferences,
    sealedElsewhere = [],
  }: Verified = base === undefined
    ? await againstFreeze(place)
    : { receipt: await verifyAgainstBase(place, base, { accept, onGate: showProgress }) };
  const isAgents = callingSession(place) !== undefined;
  const withholds = options.withhold || isAgents;
  const receipt = redactReceipt(withholds ? withholdReceipt(whole) : whole, cli.host.env);
  const stored =
    base === undefined && !withholds ? [style.dim(receiptPath(place, receipt.id))] : [];
  report(
    options,
    {
      ...receipt,
      digest: digestOfWaiting(receipt),
      roomDifferences,
      ...(sealedElsewhere.length > 0 && { sealedElsewhere }),
    },
    [
      ...describeReceipt(receipt),
      ...sealedElsewhere.map(style.yellow),
      ...stored,
      ...(isAgents ? describeHeldOutUse(await requireProject(place), whole) : []),
      ...(roomDifferences ? ["", ...roomDifferences] : []),
      ...describeWaiting(receipt, request, accept),
    ],
  );
  if (!receipt.done) process.exitCode = 2;
}

async function againstFreeze(place: Place): Promise<Verified> {
  const project = await requireProject(place);
  const { installers } = await clientsOf(project);
  return verifyWork(project, {
    hasHooks:
      hasHarness(place) ||
      findInstalledHooks(place, installers).length + checkPlugins(project, installers).length > 0,
    trustsEnvironment: process.stdin.isTTY === true,
    onGate: showProgress,
    onNotice: (text) => process.stderr.write(`${text}\n`),
  });
}

function describeWaiting(
  receipt: Receipt,
  request: Request | undefined,
  accept?: string,
): string[] {
  const { amendment, gaming } = receipt;
  const digest = digestOfWaiting(receipt);
  if (digest === undefined) return [];
  const stale = accept
    ? [`The digest that was given is not that of this ${gaming ? "change" : "amendment"}.`]
    : [];
  const next = request
    ? `A person can allow it with ${style.cyan(`pawl approve ${request.id}`)}`
    : `A maintainer can allow it with ${style.cyan(`--accept ${digest}`)}`;
  const code = gaming && describeProposal({ broken: [], dropped: [], ...gaming });
  return [
    ...(code ? ["", style.bold("The suspect code"), ...code] : []),
    ...(amendment ? ["", style.bold("The amendment"), ...describeProposal(amendment)] : []),
    ...stale,
    next,
  ];
}

function showProgress(gate: GateName): void {
  if (process.stderr.isTTY) process.stderr.write(style.dim(`Running the ${gate} gate…\n`));
}
