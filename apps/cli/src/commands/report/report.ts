import { resolve } from "node:path";
import { pathWithin } from "@pawl/core";
import { queryGit } from "@pawl/git";
import { type Place, requirePlace } from "@pawl/guard";
import {
  gatherReport,
  type ReportScope,
  renderHtml,
  renderMarkdown,
  renderTerminal,
} from "@pawl/report";
import { saveFile } from "@pawl/state";
import type { Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { type JsonOption, report, style } from "../../output.js";

interface ReportFlags extends JsonOption, ReportScope {
  readonly markdown?: boolean;
  readonly html?: string | true;
}

/** `pawl report`. */
export async function showReport(cli: Cli, options: ReportFlags): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const { markdown, html } = options;
  const share = options.share || markdown;
  const { installers } = await clientsOf(cli);
  const facts = await gatherReport(place, { ...options, share, installers });
  const terminal = { all: options.all, colors: style, columns: process.stdout.columns };
  if (markdown) process.stdout.write(renderMarkdown(facts));
  else if (html === "-") process.stdout.write(renderHtml(facts));
  else if (html === undefined) report(options, facts, renderTerminal(facts, terminal));
  else {
    const file = html === true ? `${place.repoDir}/report.html` : resolve(cli.cwd, html);
    saveFile(file, renderHtml(facts), { mode: 0o600 });
    process.stdout.write(`${file}\n`);
    if (changesTree(place, file)) {
      const advice = "Move it out, or leave out the file's name.";
      process.stderr.write(`pawl: that file changes the tree that a receipt is for. ${advice}\n`);
    }
  }
}

function changesTree({ root }: Place, file: string): boolean {
  const isInside = pathWithin(root, file) !== undefined;
  return isInside && queryGit(["check-ignore", "--", file], root) === undefined;
}
