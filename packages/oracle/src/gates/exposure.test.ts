import { expect, test } from "vitest";
import { coverCheckouts } from "./exposure.js";

const PATTERNS = ["tests/holdout/", "/srv/hidden/"];

test("a checkout is covered whole, unless it holds the home folder", () => {
  expect(coverCheckouts(PATTERNS, "/main/home", ["/main", "/linked"])).toEqual({
    checkouts: ["/linked"],
    heldOut: ["/main/tests/holdout", "/srv/hidden"],
  });
});

test("a worktree that stays in sight loses its held-out tests", () => {
  expect(coverCheckouts(PATTERNS, "/home", ["/main", "/main/in", "/linked"], ["/main"])).toEqual({
    checkouts: ["/main"],
    heldOut: ["/linked/tests/holdout", "/srv/hidden"],
  });
});
