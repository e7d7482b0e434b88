import ts from "typescript";
import { expect, test } from "vitest";
import { entries } from "./testing/installed.ts";

/** The names that each entry exports, then every declaration without its comments, whichever chunk it fell into. */
function describeApi() {
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    { noLib: true, types: [], module: ts.ModuleKind.NodeNext },
  );
  const checker = program.getTypeChecker();
  const lists = entries.map(({ name, types }) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)));
    return [`// ${name}`, ...exported.map((symbol) => `  ${symbol.name}`).sort()].join("\n");
  });
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const nameOf = (statement) => (statement.name ?? statement.declarationList?.declarations[0].name)?.text;
  const declarations = program
    .getSourceFiles()
    .filter((file) => !program.isSourceFileFromExternalLibrary(file))
    .flatMap((file) =>
      file.statements
        .filter(nameOf)
        .map((statement) => `${nameOf(statement)}\0${printer.printNode(ts.EmitHint.Unspecified, statement, file)}`),
    )
    .sort()
    .map((keyed) => keyed.split("\0")[1]);
  return `${[...lists, "// Declarations", ...declarations].join("\n\n")}\n`;
}

test("the public API is as recorded; after a change that you meant, run: npm test -- public-api --update", async () => {
  await expect(describeApi()).toMatchFileSnapshot("public-api.txt");
});
