import type { Writable } from "node:stream";
import type { RunEvent } from "@pawl/loop";
import { advanceProgress, describeCost, dollars, NO_PROGRESS } from "@pawl/runtime";
import { counted, localTime, plain, quote, shorten, table } from "@pawl/text";
import { type Colors, openScreen } from "../watch/screen.js";
import { describeOutline, describeTime } from "./describe.js";

/** A run as a person watches it. */
export interface Progress {
  show(event: RunEvent): void;
  warn(text: string): void;
  /** For other text, which must not be drawn over. */
  readonly stream: Writable;
  close(): void;
}

/** Prints a line for each step. A terminal also gets a last line with tick, step, cost and time. */
export function showProgress(
  stream: NodeJS.WriteStream,
  { verbose = false }: { readonly verbose?: boolean },
): Progress {
  const started = Date.now();
  let now = NO_PROGRESS;
  const tick = (): string => (now.tick > 0 ? `Tick ${now.tick} of ${now.maxIter}` : "starting");
  const used = (): string => `${describeCost(now)}, ${describeTime(Date.now() - started)}`;
  const screen = openScreen(stream, ({ paint }) => {
    const step = now.step === "gate" ? `${now.gate?.name} gate` : now.step;
    const parts = [tick(), step, used(), now.step === "agent" && now.action];
    return [paint.dim(parts.filter(Boolean).join(" · "))];
  });
  const { paint, print, draw, close } = screen;

  return {
    show(event) {
      now = advanceProgress(now, event);
      if (event.type === "tick-start")
        print(["", paint.bold(tick()) + (event.tick > 1 ? paint.dim(` (so far ${used()})`) : "")]);
      else if (event.type !== "activity" || verbose) print(describeEvent(event, paint));
      draw();
    },
    warn: (text) => print([`${paint.yellow("warning")} ${text}`]),
    stream: screen.stream,
    close,
  };
}

/** The lines that tell of one step of a run. */
export function describeEvent(event: RunEvent, paint: Colors): string[] {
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
          : `, ${event.estimated ? "counted as " : ""}${dollars(event.costUsd)}`;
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
