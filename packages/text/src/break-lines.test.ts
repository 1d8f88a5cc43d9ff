import { expect, test } from "vitest";
import { breakLines } from "./index.js";

test.each([
  ["Round totals to the cent", 12, ["Round totals", "to the cent"]],
  ["a abcdefg b", 3, ["a", "abc", "def", "g b"]],
  ["合計を丸める", 5, ["合計", "を丸", "める"]],
  ["👩‍🔬👩‍🔬", 3, ["👩‍🔬", "👩‍🔬"]],
])("%s in %i columns", (text, width, lines) => {
  expect(breakLines(text, width)).toEqual(lines);
});
