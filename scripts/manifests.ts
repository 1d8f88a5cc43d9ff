import { isBuiltin } from "node:module";
import { isDeepStrictEqual } from "node:util";
import ts from "typescript";
import { INLINED, type Manifest, packageOf } from "./workspace.js";

const INSTALLED = ["dependencies", "peerDependencies", "peerDependenciesMeta"] as const;

/** What a file imports, at its top, on demand or in a type. */
export function importsIn(file: string, text: string): string[] {
  const found: string[] = [];
  const constants = new Map<string, string>();
  const visit = (node: ts.Node): void => {
    const isOnDemand =
      ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
    const isAtTop = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
    const name = isOnDemand ? node.arguments[0] : isAtTop && node.moduleSpecifier;
    if (name && ts.isStringLiteral(name)) found.push(name.text);
    // What bundlers must not follow is imported by the name in a constant.
    if (
      ts.isVariableDeclaration(node) &&
      node.initializer &&
      ts.isStringLiteral(node.initializer)
    ) {
      if (ts.isIdentifier(node.name)) constants.set(node.name.text, node.initializer.text);
    }
    const named = name && ts.isIdentifier(name) && constants.get(name.text);
    if (named) found.push(named);
    if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
      if (ts.isStringLiteral(node.argument.literal)) found.push(node.argument.literal.text);
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return found;
}

/** The dependencies that were copied into a library, going by the licences that it ships. */
export function inlinedIn(notices: string): string[] {
  const lines = notices.split("\n");
  return INLINED.filter((name) => lines.some((line) => line.startsWith(`${name} `)));
}

/** How a library's manifest differs from what its built files import. */
export function dependencyProblems(manifest: Manifest, specifiers: readonly string[]): string[] {
  const imported = new Set(
    specifiers
      .filter((specifier) => !specifier.startsWith(".") && !isBuiltin(specifier))
      .map(packageOf),
  );
  const { dependencies = {}, peerDependencies = {} } = manifest;
  const missing = [...imported].filter(
    (name) => !(name in { ...dependencies, ...peerDependencies }),
  );
  const unused = Object.keys(dependencies).filter((name) => !imported.has(name));
  return [
    ...missing.map((name) => `imports ${name}, which it does not depend on`),
    ...unused.map((name) => `depends on ${name}, which it does not import`),
  ];
}

/**
 * What would break an install of the CLI. From a git URL, npm goes by the root's manifest.
 * What a bundled library leaves to its user to install cannot be bundled.
 */
export function cliProblems(
  cli: Manifest,
  root: Manifest,
  libraries: readonly Manifest[],
): string[] {
  const installed = { ...cli.dependencies, ...cli.peerDependencies };
  const peers = libraries
    .filter(({ name }) => name in { ...cli.devDependencies })
    .flatMap(({ peerDependencies = {} }) => Object.keys(peerDependencies));
  return [
    ...(["version", ...INSTALLED] as const)
      .filter((field) => !isDeepStrictEqual(cli[field], root[field]))
      .map((field) => `differs from the root package.json in "${field}". Run \`npm run generate\``),
    ...Object.keys(installed)
      .filter((name) => name.startsWith("@pawl/"))
      .map((name) => `bundles ${name}, so it belongs in devDependencies`),
    ...[...new Set(peers)]
      .filter((name) => !(name in installed))
      .map((name) => `bundles a library that needs ${name}, and does not list it`),
  ];
}

/** The root's manifest, installing what the CLI's does. */
export function withCliFields(root: Manifest, cli: Manifest): Manifest {
  const fields = INSTALLED.map((field) => [field, cli[field]]);
  return { ...root, version: cli.version, ...Object.fromEntries(fields) };
}
