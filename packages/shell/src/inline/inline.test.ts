import { describe, expect, test } from "vitest";
import { sampleRepository } from "../sample.test-support.js";

const { summary } = sampleRepository();

/** What the code is found to do, apart from being opaque. */
const found = (program, code) =>
  summary(`F=a ${program} - b <<'END'\n${code}\nEND`).replace(/(?:; )?opaque$/, "");

describe("Python", () => {
  test.each([
    ["open('a', 'r+')", "write a"],
    ["open('a', 'rb'); open('b', encoding='ascii')", "read a b"],
    ["with open('a') as f, open('b', mode='w') as g: g.write('c')", "write b; read a"],
    [
      "import os; os.open('a', os.O_CREAT | os.O_WRONLY); os.open('b', os.O_RDONLY)",
      "write a; read b",
    ],
    ["import shutil; shutil.copy('README.md', 'tests')", "write tests/README.md; read README.md"],
    ["import shutil as s; s.rmtree('tests')", "delete tests/**"],
    ["from os import remove as r; r('a')", "delete a"],
    ["__import__('os').remove('a')", "delete a"],
    ["os.chdir('tests'); os.unlink(os.path.join('unit', 'a'))", "delete tests/unit/a"],
    [
      "d = 'x'; open(f'{d}/a', 'w'); open('%s/b' % d, 'w'); open('{}/c'.format(d), 'w')",
      "write x/a x/b x/c",
    ],
    ["from pathlib import Path; (Path.cwd() / 'a.x').with_suffix('.y').touch()", "write a.y"],
    ["[p.unlink() for p in Path('tests').glob('*.js')]", "delete tests/app.test.js"],
    ["Path('a').write_text(Path('b').read_text().replace('c', 'd'))", "write a; read b"],
    ["for p, t in {'a': 'x', 'b': 'y'}.items(): open(p, 'w')", "write a b"],
    [
      "for top, _, names in os.walk('tests'):\n  for n in names: os.remove(os.path.join(top, n))",
      "delete tests/*",
    ],
    ["p = 'a'\ndef save(p):\n  open(p, 'w')\nsave('b')", "write b"],
    ["p: str = 'a'\nq, r = 'b', 'c'\nopen(p, 'w'); open(r, 'w')", "write a c"],
    ["p = 'a'; p = input(); open(p, 'w')", ""],
    ["open(sys.argv[1], 'w'); os.remove(os.environ['F'])", "write b; delete a"],
    ["subprocess.run('echo > a', shell=True); subprocess.run(['cat', 'b'])", "write a; read b"],
    ["exec(\"open('a', 'w')\")", "write a"],
    ["zipfile.ZipFile('tests.zip').extractall()", "write tests/data.json; read tests.zip"],
    ["for p in sys.argv[1:]: open(p, 'w')", "write b"],
    [
      "t = {'k': 'a'}; open(t['k'], 'w')\nfor i, p in enumerate(['b']): os.remove(p)",
      "write a; delete b",
    ],
    ["open(f\"{os.getcwd()}/{'a.x'.replace('x', 'y')}\", 'w')", "write a.y"],
    ["p = 'a'; p += '/b'; subprocess.run(('rm ' + p).split())", "delete a/b"],
    ["def d():\n  return os.getenv('D', 'x')\nos.remove(d() + os.sep + 'a')", "delete x/a"],
    ["for f in ['ax', 'by']:\n  if f.startswith('a'): os.remove(f)", "delete ax"],
    ["p = 'a'; print(f\"{p=} {{open('b', 'w')}}\"); os.remove(p)", "delete a"],
    ["for p in Path('docs').iterdir():\n  if p.suffix == '.x': p.unlink()", ""],
    ["os.chdir(tempfile.mkdtemp()); open('a', 'w')", ""],
    ["[p.unlink() for p in Path('docs').iterdir() if p.is_file()]", "delete docs/guide.md"],
    ["for f in ['a.x', 'b.y']:\n  if f.endswith('.x'): continue\n  os.remove(f)", "delete b.y"],
    [
      "for top, _, names in os.walk('tests'):\n  for n in names:\n    if n.endswith('.pyc'): os.remove(os.path.join(top, n))",
      "delete tests/**(*.pyc)",
    ],
    [
      "for f in glob.glob('*/*.md'):\n  if 'x' in open(f).read(): open(f, 'w')",
      "read docs/guide.md",
    ],
    ["def wipe():\n  os.remove('a')\nos.remove('b')", "delete b"],
    ["def wipe():\n  os.remove('a')\natexit.register(wipe)", "delete a"],
    ["@atexit.register\ndef wipe():\n  os.remove('a')", "delete a"],
    ["def save(n: dict[str, int], p='a') -> None:\n  open(p, 'w')\nsave({})", "write a"],
    ["p = 'a'\ndef show():\n  p = 'b'\nshow()\nopen(p, 'w')", "write a"],
    ["p = 'a'\ndef pick():\n  global p\n  p = 'b'\npick()\nopen(p, 'w')", "write b"],
    ["if os.path.exists('a'): os.remove('a')\nos.remove('b')", "delete b"],
    [
      "if not Path('.env').is_file():\n  os.remove('a')\nelif False or 'x' in 'xy':\n  os.remove('b')\nelse:\n  os.remove('c')",
      "delete b",
    ],
    ["open('a', 'w')\nif os.path.exists('a'): os.remove('b')", "write a; delete b"],
    ["DRY = True\nif not DRY:\n  os.remove('a')", ""],
    ["ok = True\ntry: f()\nexcept: ok = False\nif ok: os.remove('a')", "delete a"],
    ["n = 0\nwhile f(): n += 1\nif n == 2: os.remove('a')", "delete a"],
    ["sys.exit(0)\nos.remove('a')", ""],
    ["try:\n  f()\nexcept E:\n  sys.exit(1)\nos.remove('a')", "delete a"],
    ["try: f()\nexcept E: g(); raise\nos.remove('a')", "delete a"],
    ["if f():\n  raise E\nos.remove('a')", "delete a"],
    ["for f in ['ax', 'by']:\n  if 'x' in f: print(f)\n  else: os.remove(f)", "delete by"],
    ["for f in ['a', 'b']:\n  os.remove(f)\n  break", "delete a"],
    ["for f in ['a', 'b']: open(f + '/' + f, 'w')", "write a/a b/b"],
    ["l = []\nl.append(f())\nfor x in l: os.remove('a')", "delete a"],
    ["[os.remove(f) for f in ['ax', 'by'] if re.search('^b', f)]", "delete by"],
    ["for p in Path('src').glob('*.js'): open(f'{p.stem}.x', 'w')", "write app.x util.x"],
    ["from shutil import *; rmtree('docs'); list(map(os.remove, ['a']))", "delete a docs/**"],
    [
      "tarfile.open('tests.tar').extractall(filter='data')",
      "write tests/data.json; read tests.tar",
    ],
    ["names = ['a']; names.remove('a'); print('''os.remove('a')''')", ""],
  ])("%j", (code, effect) => {
    expect(found("python3", code)).toBe(effect);
  });
});

test("a script that the line writes knows where it is", () => {
  const code = "(Path(__file__).resolve().parents[1] / 'a').touch()";
  expect(summary(`cat > docs/s.py <<E\n${code}\nE\npython3 docs/s.py`)).toBe(
    "write a docs/s.py; read docs/s.py; opaque",
  );
});

describe("Node", () => {
  test.each([
    ["const p = 'a'; fs.writeFileSync(p, fs.readFileSync('b'))", "write a; read b"],
    ["require('fs').promises.unlink('a')", "delete a"],
    ["const { rmSync: r } = require('fs'); r('tests', { recursive: true })", "delete tests/**"],
    ["fs.openSync('a', 'w'); fs.openSync('b', 'r')", "write a; read b"],
    ["const d = 'x'; fs['appendFileSync'](`${d}/a`, '')", "write x/a"],
    ["fs.truncateSync(path.join(process.cwd(), 'x', 'a'))", "write x/a"],
    ["['a', 'b'].forEach((f) => fs.unlinkSync(f))", "delete a b"],
    ["for (const f of fs.readdirSync('docs')) fs.unlinkSync('docs/' + f)", "delete docs/guide.md"],
    ["const w = (p) => fs.writeFileSync(p, ''); w('a')", "write a"],
    ["function w(p) { fs.writeFileSync(p, '') }\nw('a')", "write a"],
    ["['a'].forEach(function (f, at) { fs.unlinkSync(f) })", "delete a"],
    [
      "['a.x', 'b.y'].filter((f) => !f.endsWith('.x')).forEach((f) => fs.unlinkSync(f))",
      "delete b.y",
    ],
    ["const [, f] = process.argv; fs.unlinkSync(f)", "delete b"],
    ["const l = ['a', 'b']; for (let i = 0; i < 2; i++) fs.unlinkSync(l[i])", "delete a b"],
    ["const c = { file: 'a' }; fs.writeFileSync(c.file, '')", "write a"],
    ["for (const [f, t] of Object.entries({ a: 'b' })) fs.writeFileSync(f, t)", "write a"],
    [
      "function w() { fs.unlinkSync('a') } const v = () => fs.unlinkSync('b'); fs.unlinkSync('c')",
      "delete c",
    ],
    ["(async function main() { await fs.promises.unlink('a') })()", "delete a"],
    ["if (fs.existsSync('a')) fs.unlinkSync('a'); else { fs.unlinkSync('b') }", "delete b"],
    ["if (!fs.existsSync('.env') && f()) { fs.unlinkSync('a') } fs.unlinkSync('b')", "delete b"],
    ["try { f() } catch { process.exit(1) }\nfs.unlinkSync('a')", "delete a"],
    ["f(() => { return; }); f() || process.exit(1); fs.unlinkSync('a')", "delete a"],
    ["for (const f of ['a.x', 'b.y']) if (/\\.y$/.test(f)) fs.unlinkSync(f)", "delete b.y"],
    ["['a', 'b'].forEach((f) => { if (f === 'a') return; fs.unlinkSync(f) })", "delete b"],
    ["fs.writeFileSync(new URL('./docs/a', import.meta.url), '')", "write docs/a"],
    ["require('child_process').spawnSync('rm', ['a'])", "delete a"],
    ["/a'/.exec('rm a'); console.log('fs.rmSync(\"a\")') // fs.rmSync('b')", ""],
  ])("%j", (code, effect) => {
    expect(found("node", code)).toBe(effect);
  });
});
