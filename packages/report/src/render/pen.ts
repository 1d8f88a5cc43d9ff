import type { Tone } from "../model.js";
import { type Colors, NO_COLORS } from "./colors.js";

/** How a report is laid out for a terminal. */
export interface TerminalOptions {
  /** Without this it is kept to a few screens. */
  readonly all?: boolean | undefined;
  readonly colors?: Colors | undefined;
  /** The terminal's width. The default is 100. */
  readonly columns?: number | undefined;
}

/** What writes for one terminal. */
export interface Pen extends Colors {
  readonly all: boolean;
  readonly width: number;
  paint(tone: Tone, text: string): string;
  /** Breaks a sentence at spaces, to fit beside a margin. */
  wrap(text: string, margin: number): string[];
}

const TONE_COLORS = { good: "green", bad: "red", warn: "yellow", plain: "dim" } as const;

export function penFor({ all = false, colors = NO_COLORS, columns }: TerminalOptions): Pen {
  const width = Math.min(columns || 100, 120);
  return {
    ...colors,
    all,
    width,
    paint: (tone, text) => colors[TONE_COLORS[tone]](text),
    wrap(text, margin) {
      const most = Math.max(width - margin, 30);
      return text.match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S+`, "g")) ?? [];
    },
  };
}
