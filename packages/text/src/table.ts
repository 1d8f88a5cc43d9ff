import stringWidth from "string-width";

/** How a table is laid out. */
export interface TableLayout {
  /** The least width of each column, for rows that are printed apart and should still line up. */
  readonly widths?: readonly number[];
  /** Spaces between columns. The default is 2. */
  readonly gap?: number;
  readonly indent?: number;
}

/**
 * Lines up rows of cells for a terminal, in which a colour code takes no room and a wide character
 * takes two places. A cell of several lines stays in its column.
 *
 * @example table([["id", "title"], ["7", "Mend it"]]) // ["id  title", "7   Mend it"]
 */
export function table(
  rows: readonly (readonly string[])[],
  { widths = [], gap = 2, indent = 0 }: TableLayout = {},
): string[] {
  const lines = rows.flatMap(splitRow).map((cells) =>
    cells.map((text, column) => ({
      text,
      width: column === cells.length - 1 ? 0 : stringWidth(text),
    })),
  );
  const widest = [...widths];
  for (const cells of lines) {
    for (const [column, { width }] of cells.entries())
      widest[column] = Math.max(widest[column] ?? 0, width);
  }
  return lines.map((cells) => {
    const padded = cells.map(({ text, width }, column) =>
      column === cells.length - 1 ? text : text + " ".repeat((widest[column] ?? 0) - width + gap),
    );
    return (" ".repeat(indent) + padded.join("")).trimEnd();
  });
}

function splitRow(row: readonly string[]): string[][] {
  const cells = row.map((cell) => cell.split("\n"));
  const height = Math.max(1, ...cells.map((lines) => lines.length));
  return Array.from({ length: height }, (_, line) => cells.map((lines) => lines[line] ?? ""));
}
