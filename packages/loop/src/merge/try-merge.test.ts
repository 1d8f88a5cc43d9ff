import { findRepository } from "@pawl/git";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { tryMerge } from "../index.js";

test("finds each kind of conflict, and merges the rest", () => {
  const repo = scratchRepo({ list: "1\n2\n3\n4\n5\n", moved: "old\n" });
  const part = (name, files, from = "main") => {
    repo.git("switch", "-qc", name, from);
    repo.commit(files);
    return { name, commit: repo.git("rev-parse", "HEAD") };
  };
  const parts = [
    part("top", { list: "one\n2\n3\n4\n5\n" }),
    part("bottom", { list: "1\n2\n3\n4\nfive\n" }),
    part("after-top", { list: "ONE\n2\n3\n4\n5\n" }, "top"),
    part("left", { "a b\né": "left" }),
    part("right", { "a b\né": "right" }),
    part("file", { docs: "file" }),
    part("folder", { "docs/page": "page" }),
    part("stale", { moved: "mine\n" }),
  ];
  const base = part("base", { moved: "new\n" }).commit;
  const { conflicts, merged, commit } = tryMerge(findRepository(repo.root), base, parts);
  const names = (some) => some.map(({ name }) => name);
  expect(conflicts.map((each) => [names(each.parts), each.paths])).toEqual([
    [["stale"], ["moved"]],
    [["left", "right"], ["a b\né"]],
    [["file", "folder"], ["docs"]],
  ]);
  expect(names(merged)).toEqual(["top", "bottom", "after-top"]);
  expect(repo.git("show", `${commit}:list`)).toBe("ONE\n2\n3\n4\nfive");
});
