import { expect, test } from "vitest";
import {
  deny,
  describeSubject,
  includesSubject,
  pathsInSubjects,
  uniqueSubjects,
} from "./index.js";

test.each([
  [{ kind: "change", path: "a" }, { path: "a", kind: "change" }, true],
  [{ kind: "push" }, { kind: "push", branch: undefined }, true],
  [{ kind: "change", path: "a" }, { kind: "delete", path: "a" }, false],
  [{ kind: "push" }, { kind: "push", branch: "any branch" }, false],
  [{ kind: "file-count", limit: 3 }, { kind: "change", path: "more than 3 files" }, false],
  [{ kind: "delete-test", path: "a", test: "b" }, { kind: "delete", path: "a::b" }, false],
])("consent to %o covers %o: %s", (given, wanted, covers) => {
  expect(includesSubject([given], wanted)).toBe(covers);
  expect(uniqueSubjects([given, wanted])).toHaveLength(covers ? 1 : 2);
});

test("only a change or a deletion lets a file change, whatever the words", () => {
  const subjects = [
    { kind: "change", path: "a" },
    { kind: "delete", path: "b/" },
    { kind: "file-count", limit: 3 },
    { kind: "delete-test", path: "c", test: "d" },
    { kind: "named", name: "change e" },
  ];
  expect(pathsInSubjects(subjects)).toEqual(["a", "b/"]);
});

test("a policy's text is a subject by that name", () => {
  const { subject } = deny("mine", { because: "no", next: "Stop.", subject: "deploy" });
  expect(subject).toEqual({ kind: "named", name: "deploy" });
  expect(describeSubject(subject)).toBe("deploy");
});
