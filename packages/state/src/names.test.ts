import { expect, test } from "vitest";
import { decodeNames, encodeNames } from "./index.js";

test.each([
  ["636166c3a9", "café"],
  ["636166e9", "caf\udce9"],
  ["efbfbd2fff", "\ufffd/\udcff"],
  ["f09f9280e9f09f92", "💀\udce9\udcf0\udc9f\udc92"],
  ["eda080c0af", "\udced\udca0\udc80\udcc0\udcaf"],
])("the bytes %s come back from their name", (hex, name) => {
  expect(decodeNames(Buffer.from(hex, "hex"))).toBe(name);
  expect(Buffer.from(encodeNames(name)).toString("hex")).toBe(hex);
});
