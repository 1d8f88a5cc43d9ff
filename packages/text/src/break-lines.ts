import stringWidth from "string-width";

/**
 * Breaks a line to fit a width in a terminal: at spaces, or inside a word that is too long.
 *
 * @example breakLines("Round totals to the cent", 12) // ["Round totals", "to the cent"]
 */
export function breakLines(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").flatMap((each) => piecesOf(each, width))) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function piecesOf(word: string, width: number): string[] {
  if (stringWidth(word) <= width) return [word];
  const pieces = [""];
  for (const { segment } of new Intl.Segmenter().segment(word)) {
    if (stringWidth(pieces.at(-1) + segment) > width) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
  }
  return pieces;
}
