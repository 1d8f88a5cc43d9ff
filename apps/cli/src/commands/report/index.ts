import { Option } from "commander";
import type { Area } from "../../area.js";

/** What happened, and what would. */
export const reportArea: Area = {
  title: "See what happened",
  register(program, cli) {
    program
      .command("report")
      .description("show the verdict, what needs you, and how the night went")
      .option(
        "--since <when>",
        "such as 12h, yesterday or 2026-03-01T22:00 (default: the last day of work)",
      )
      .addOption(new Option("--run <id>", "only this run").conflicts("since"))
      .option("--all", "shorten neither the timeline nor its diffs")
      .option("--share", "leave out held-out names and output")
      .addOption(
        new Option("--markdown", "print Markdown for a pull request; implies --share").conflicts([
          "html",
          "json",
        ]),
      )
      .addOption(
        new Option(
          "--html [file]",
          "write one page and print its path; - prints the page",
        ).conflicts("json"),
      )
      .option("--json", "print JSON")
      .action(async (options) => (await import("./report.js")).showReport(cli, options));
    program
      .command("drill")
      .description("plant faults in a copy, and show what catches each")
      .option("--no-gates", "leave out the faults that run the gates")
      .option("--json", "print JSON")
      .action(async (options) => (await import("./drill.js")).drill(cli, options));
  },
};
