// jiti turns each imported name into a property, so one that isn't exported would be undefined where Node throws.
import type * as Babel from "@babel/core";
import type { ImportedName } from "./import-checker.ts";

/** Compiled files import `check` from this module, which the loader supplies. */
export const CHECKER_MODULE = "statespace:import-checker";

type Statement = Babel.NodePath<Babel.types.Statement>;
type Use = Omit<ImportedName, "file" | "from">;

/**
 * A Babel plugin that begins each file with a call of `check(module, name)` for every name that it takes from another.
 * It runs after TypeScript's, which has dropped the imports that are only types.
 */
export function importCheckPlugin({ types: t }: typeof Babel, { file }: { file: string }): Babel.PluginObj {
  const wholeImport = (local: Babel.types.Identifier, from: string): Babel.types.Statement =>
    t.importDeclaration([t.importNamespaceSpecifier(local)], t.stringLiteral(from));
  return {
    visitor: {
      Program(program) {
        const checker = program.scope.generateUidIdentifier("checker");
        const calls: Babel.types.Statement[] = [];
        for (const statement of program.get("body")) {
          const uses = usesIn(statement);
          if (uses.length === 0) continue;
          const from = (statement.node as Babel.types.ImportDeclaration).source.value;
          const module = program.scope.generateUidIdentifier("module");
          // Beside the statement, so that modules still load in the order written.
          statement.insertAfter(wholeImport(module, from));
          for (const use of uses) {
            const check = t.memberExpression(t.cloneNode(checker), t.identifier("check"));
            const name = t.valueToNode({ ...use, file, from });
            calls.push(t.expressionStatement(t.callExpression(check, [t.cloneNode(module), name])));
          }
        }
        if (calls.length > 0) program.unshiftContainer("body", [wholeImport(checker, CHECKER_MODULE), ...calls]);
      },
    },
  };
}

function usesIn(statement: Statement): Use[] {
  if (statement.isImportDeclaration())
    return statement.node.specifiers.flatMap((specifier) => importUses(statement, specifier));
  if (!statement.isExportNamedDeclaration()) return [];
  const { source, exportKind, specifiers } = statement.node;
  if (!source || exportKind === "type") return [];
  return specifiers.flatMap((specifier) =>
    specifier.type === "ExportSpecifier" && specifier.exportKind !== "type"
      ? [{ name: nameOf(specifier.local), line: specifier.loc?.start.line, passedOnAs: nameOf(specifier.exported) }]
      : [],
  );
}

/** A name that is never read does no harm, and may be a type that only a comment mentions. */
function importUses(statement: Statement, specifier: Babel.types.ImportDeclaration["specifiers"][number]): Use[] {
  if (specifier.type === "ImportNamespaceSpecifier") return [];
  const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
  const line = specifier.loc?.start.line;
  const references = statement.scope.getBinding(specifier.local.name)?.referencePaths ?? [];
  const uses: Use[] = [];
  for (const reference of references.filter(isValue)) {
    if (reference.parent.type !== "ExportSpecifier") return [{ name, line }];
    uses.push({ name, line, passedOnAs: nameOf(reference.parent.exported) });
  }
  return uses;
}

/** Code with no place in the source is a decorator's metadata, which mentions types as if they were values. */
function isValue(reference: Babel.NodePath): boolean {
  return !reference.findParent((parent) => parent.isTSType() || !parent.node.loc);
}

function nameOf(node: Babel.types.Identifier | Babel.types.StringLiteral): string {
  return node.type === "Identifier" ? node.name : node.value;
}
