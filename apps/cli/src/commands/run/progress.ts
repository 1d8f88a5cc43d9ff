import type { RunEvent } from "@pawl/loop";
import { describeCost } from "@pawl/runtime";
import { counted, localTime, plain, quote, shorten, table } from "@pawl/text";
import colors from "picocolors";
import { describeOutline, describeTime } from "./describe.js";

/** A run as a person watches it. */
export interface Progress {
  show(event: RunEvent): void;
  warn(text: string): void;
  close(): void;
}

type Colors = ReturnType<typeof colors.createColors>;

const CLEAR_LINE = "\r\u001b[2K";

/** Prints a line for each step. A terminal also gets a last line with tick, step, cost and time. */
export function showProgress(
  stream: NodeJS.WriteStream,
  { verbose = false }: { readonly verbose?: boolean },
): Progress {
  const isLive = stream.isTTY === true && process.env.TERM !== "dumb";
  const paint = colors.createColors(isLive && !process.env.NO_COLOR);
  const started = Date.now();
  const now = {
    tick: "starting",
    step: "",
    activity: "",
    costUsd: 0,
    unmetered: false,
    maxIter: 0,
  };
  const used = (): string => `${describeCost(now)}, ${describeTime(Date.now() - started)}`;
  const draw = (): void => {
    const parts = [now.tick, now.step, used(), now.activity].filter((part) => part !== "");
    if (isLive)
      stream.write(CLEAR_LINE + paint.dim(shorten(parts.join(" · "), (stream.columns || 80) - 1)));
  };
  const print = (lines: readonly string[]): void => {
    if (lines.length > 0) stream.write(`${isLive ? CLEAR_LINE : ""}${lines.join("\n")}\n`);
    draw();
  };
  // A terminal that has gone away must not end the run before it has saved its work.
  stream.on("error", () => {});
  const timer = setInterval(draw, 1000).unref();

  return {
    show(event) {
      now.costUsd = event.totalUsd;
      now.activity = event.type === "activity" ? event.text : "";
      now.step = stepOf(event) ?? now.step;
      if (event.type === "run-start") now.maxIter = event.maxIter;
      if (event.type === "agent-end" && event.costUsd === "unmetered") now.unmetered = true;
      if (event.type === "tick-start") {
        now.tick = `Tick ${event.iteration} of ${now.maxIter}`;
        print([
          "",
          paint.bold(now.tick) + (event.tick > 1 ? paint.dim(` (so far ${used()})`) : ""),
        ]);
      } else print(event.type === "activity" && !verbose ? [] : linesOf(event, paint));
    },
    warn: (text) => print([`${paint.yellow("warning")} ${text}`]),
    close() {
      clearInterval(timer);
      if (isLive) stream.write(CLEAR_LINE);
    },
  };
}

function stepOf(event: RunEvent): string | undefined {
  if (event.type === "agent-start") return event.role;
  if (event.type === "gate-start") return `${event.gate} gate`;
  if (event.type === "review-start") return "review";
  if (event.type === "wait") return "waiting";
  return event.type.endsWith("-end") ? "" : undefined;
}

function linesOf(event: RunEvent, paint: Colors): string[] {
  const line = (label: string, text: string, colour = paint.dim): string[] =>
    table([[colour(label), text]], { widths: [10], gap: 1, indent: 2 });
  const took = "durationMs" in event ? paint.dim(` (${describeTime(event.durationMs)})`) : "";
  switch (event.type) {
    case "run-start":
      return [
        ...describeOutline(event),
        "",
        paint.bold(event.resumed ? `Resuming after tick ${event.tick}` : "Before the first tick"),
      ];
    case "activity":
      return line("", paint.dim(event.text));
    case "agent-end": {
      const cost =
        event.costUsd === "unmetered"
          ? ""
          : `, ${event.estimated ? "counted as " : ""}${describeCost({ costUsd: event.costUsd, unmetered: false })}`;
      return line(
        event.role,
        `${event.outcome}${cost}${took}${event.problem ? `: ${event.problem}` : ""}`,
      );
    }
    case "intervention":
      return event.kind === "denied"
        ? line("denied", `${quote(shorten(event.attempt, 100))} (${event.rule})`, paint.red)
        : line("repaired", event.paths.slice(0, 5).map(quote).join(", "), paint.yellow);
    case "commit":
      return line(
        "commit",
        `${event.commit.slice(0, 8)} ${shorten(event.paths.slice(0, 20).map(quote).join(", "), 160)}`,
      );
    case "gate-end": {
      const count = event.tests.passed > 0 ? `: ${counted(event.tests.passed, "test")}` : "";
      return line(
        event.gate,
        event.passed
          ? `${paint.green("pass")}${count}${took}`
          : `${paint.red("FAIL")}: ${shorten(event.problems.join("; "), 200)}${took}`,
      );
    }
    case "review-end":
      return line(
        "review",
        `${(event.verdict === "approved" ? paint.green : paint.red)(event.verdict)}${event.reason && `: ${plain(event.reason)}`}${took}`,
      );
    case "wait":
      return line("waiting", `until ${localTime(event.until)}`, paint.yellow);
    case "notice":
      return line("note", event.text, paint.yellow);
    default:
      return [];
  }
}
