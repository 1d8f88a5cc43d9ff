import { Writable } from "node:stream";
import { withoutCiCommands } from "@pawl/text";
import truncate from "cli-truncate";
import colors from "picocolors";
import { style } from "../../output.js";

/** The colours of one stream. */
export type Colors = ReturnType<typeof colors.createColors>;

/** The room that a view has, and its colours. */
export interface Canvas {
  readonly columns: number;
  readonly paint: Colors;
}

/** Lines that stay, above a view that is drawn again and again. Only a terminal shows the view. */
export interface Screen {
  readonly isLive: boolean;
  readonly paint: Colors;
  print(lines: readonly string[]): void;
  /** What is written to this is printed. */
  readonly stream: Writable;
  draw(): void;
  /** Takes the view away. */
  close(): void;
}

const [ERASE_LINE, ERASE_BELOW] = ["\x1b[2K", "\x1b[J"];
// A terminal may take a character for wider than its table says.
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];

/**
 * Draws `view` every second, and whenever asked. The cursor rests at the view's top, so nothing
 * depends on how many rows the view has come to fill after a resize.
 */
export function openScreen(
  stream: NodeJS.WriteStream,
  view: (canvas: Canvas) => readonly string[],
): Screen {
  const isLive = stream.isTTY === true && process.env.TERM !== "dumb";
  const paint = colors.createColors(isLive && !process.env.NO_COLOR);
  let isOpen = isLive;
  const draw = (): void => {
    if (!isOpen) return;
    const columns = Math.max(1, (stream.columns || 80) - 1);
    const lines = within((stream.rows || 24) - 1, view({ columns, paint }));
    const text = lines.map((line) => ERASE_LINE + truncate(line, columns)).join("\n");
    const up = lines.length > 1 ? `\x1b[${lines.length - 1}A` : "";
    stream.write(`\r${NO_WRAP}${text}${ERASE_BELOW}${WRAP}\r${up}`);
  };
  // tmux moves a screen that is erased from its corner into the history.
  const erase = (): void => void (isOpen && stream.write(`\r${ERASE_LINE} ${ERASE_BELOW}\r`));
  // A terminal that has gone away must not end the runs before they have saved their work.
  stream.on("error", () => {});
  stream.on("resize", draw);
  const timer = setInterval(draw, 1000).unref();
  const print = (lines: readonly string[]): void => {
    if (lines.length === 0) return;
    erase();
    stream.write(`${withoutCiCommands(lines.join("\n"))}\n`);
    draw();
  };
  const above = new Writable({
    write(chunk, _, done) {
      print([String(chunk).replace(/\n$/, "")]);
      done();
    },
  });
  return {
    ...{ isLive, paint, print, draw },
    // Only the stream itself can tell that a message did not get out.
    stream: isLive ? above : stream,
    close() {
      clearInterval(timer);
      stream.off("resize", draw);
      erase();
      isOpen = false;
    },
  };
}

/** The room for a table that is printed once, on standard output. */
export function stillCanvas(indent = 0): Canvas {
  return { columns: (process.stdout.columns || 160) - 1 - indent, paint: style };
}

/** What scrolls off the top cannot be drawn over. The last line stays, as it sums up the rest. */
function within(rows: number, lines: readonly string[]): readonly string[] {
  if (lines.length <= rows) return lines;
  if (rows < 3) return lines.slice(-1);
  const more = `… and ${lines.length - rows + 1} more`;
  return [...lines.slice(0, rows - 2), more, ...lines.slice(-1)];
}
