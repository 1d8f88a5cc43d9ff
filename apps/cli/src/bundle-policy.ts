// A module of its own, so that an `import()` takes in this name and not the whole package.
export { bundlePolicy } from "@pawl/setup";
