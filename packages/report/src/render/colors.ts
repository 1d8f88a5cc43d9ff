type Color = "bold" | "dim" | "underline" | "green" | "red" | "yellow" | "cyan";

/** What paints text for a terminal. The object that picocolors exports fits. */
export type Colors = Readonly<Record<Color, (text: string) => string>>;

/** Leaves text as it is. */
export const NO_COLORS: Colors = {
  bold: String,
  dim: String,
  underline: String,
  green: String,
  red: String,
  yellow: String,
  cyan: String,
};
