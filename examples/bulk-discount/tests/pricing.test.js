import assert from "node:assert/strict";
import { test } from "node:test";
import { lineTotal } from "../src/pricing.js";

test("a small order pays in full", () => assert.equal(lineTotal(100, 3), 300));
