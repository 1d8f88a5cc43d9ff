// Loaded before a program, this has Pawl's code see macOS: its platform is darwin, and /proc is gone.
// Node and installed packages still see the real platform, so that native modules load.
const fs = require("node:fs");

const real = process.platform;
Object.defineProperty(process, "platform", {
  get() {
    const caller = new Error().stack.split("\n")[2] ?? "";
    return /\/node_modules\/(?!\.cache)|[( ]node:/.test(caller) ? real : "darwin";
  },
});

const READERS = "access exists lstat open readdir readFile readlink realpath stat".split(" ");
for (const name of READERS.map((each) => `${each}Sync`)) {
  const read = fs[name];
  const hidden = (path) =>
    typeof path === "string" ? path.replace(/^\/proc\b/, "/no-proc") : path;
  fs[name] = Object.assign((path, ...rest) => read(hidden(path), ...rest), read);
}
require("node:module").syncBuiltinESMExports();
