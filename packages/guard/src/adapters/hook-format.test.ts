import { describe, expect, test } from "vitest";
import { flatHooks, formatOf, groupedHooks, pluginFile } from "../index.js";

const hook = { type: "command", command: "exec pawl hook tiny", timeout: 600 };
const hooks = { before: hook, stop: { ...hook, timeout: 86_400 } };
const grouped = formatOf({});
const versioned = groupedHooks({ beside: { version: 1 } });
const flat = flatHooks({ commandKey: "bash", beside: { version: 1 } });
const plugin = pluginFile((command) => `run(${JSON.stringify(command)});\n`);

describe.each(Object.entries({ grouped, versioned, flat, plugin }))("%s", (_, format) => {
  const text = format.write("", hooks);

  test.each([
    ["as written", text],
    ["with a byte order mark", `\uFEFF${text}`],
    ["with Windows line ends", text.replaceAll("\n", "\r\n")],
  ])("reads its hooks %s, and removes them whole", (_, saved) => {
    expect(format.read(saved)).toEqual(hooks);
    expect(format.isIntact?.(saved) ?? true).toBe(true);
    expect(format.write(saved, {})).toBe("");
  });

  test("writes the same text again, and replaces earlier hooks", () => {
    expect(format.write(text, hooks)).toBe(text);
    const later = { before: { ...hook, command: "exec /opt/pawl hook tiny" } };
    expect(format.read(format.write(text, later))).toEqual(later);
  });

  test("refuses to write over what it cannot read", () => {
    expect(() => format.write("export const mine = 1;\n", hooks)).toThrow();
  });
});

test("a grouped file gets what must stand beside its hooks, unless it has its own", () => {
  expect(JSON.parse(versioned.write("", hooks)).version).toBe(1);
  expect(JSON.parse(versioned.write('{ "version": 2 }', hooks)).version).toBe(2);
});

test("a flat file has the client's own keys, and keeps other hooks", () => {
  const mine = { type: "command", bash: "./lint.sh" };
  const theirs = { version: 1, hooks: { before: [mine] } };
  const text = flat.write(JSON.stringify(theirs), { before: hook });
  const pawls = { type: "command", bash: "exec pawl hook tiny", timeout: 600 };
  expect(JSON.parse(text)).toEqual({ version: 1, hooks: { before: [mine, pawls] } });
  expect(JSON.parse(flat.write(text, {}))).toEqual(theirs);
});

test("a flat hook that runs only for some tools is not taken for installed", () => {
  const text = flat.write("", { before: { ...hook, matcher: "bash" } });
  expect(flat.read(text)).toEqual({});
});

test("a plugin whose code was changed is not intact", () => {
  expect(plugin.isIntact(plugin.write("", hooks).replace("run(", "// run("))).toBe(false);
});

test("a command stays text in a plugin's comment", () => {
  const odd = { before: { ...hook, command: "'/a\u2028b\nc/pawl' hook tiny" } };
  const text = pluginFile(() => "").write("", odd);
  expect(new Function(`${text}; return 1`)()).toBe(1);
  expect(plugin.read(text)).toEqual(odd);
});
