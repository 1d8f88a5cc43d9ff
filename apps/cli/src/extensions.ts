// A module of its own, so that the hook's `import()` takes in this name and not the whole package.
export { extensions } from "@pawl/runtime";
