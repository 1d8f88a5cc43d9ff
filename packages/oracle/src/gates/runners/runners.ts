import { ava } from "./ava.js";
import { bats } from "./bats.js";
import { bunTest } from "./bun-test.js";
import { cargoTest } from "./cargo-test.js";
import { doctest } from "./doctest.js";
import { goTest } from "./go-test.js";
import { gradle } from "./gradle.js";
import { jest } from "./jest.js";
import { maven } from "./maven.js";
import { mocha } from "./mocha.js";
import { nextest } from "./nextest.js";
import { nodeTest } from "./node-test.js";
import { pytest } from "./pytest.js";
import { rspec } from "./rspec.js";
import type { Runner } from "./runner.js";
import { unittest } from "./unittest.js";
import { vitest } from "./vitest.js";

/** Every runner that Pawl knows. */
export const RUNNERS: readonly Runner[] = [
  vitest,
  jest,
  mocha,
  ava,
  // Any script may use node:test, so it comes after the other runners on Node.
  nodeTest,
  bunTest,
  pytest,
  unittest,
  doctest,
  goTest,
  cargoTest,
  nextest,
  maven,
  gradle,
  rspec,
  bats,
];
