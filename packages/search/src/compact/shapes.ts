import { generate } from "../generate.ts";

/** Objects that serve as dictionaries would otherwise have a shape for each state. */
const MOST_BRANCHES = 4096;
/** Compiling costs as much as filling a few hundred objects by name. */
const USES_BEFORE_COMPILING = 500;

export interface ValueSource {
  read(): unknown;
}

/** The names of an object's fields, in order, and whether it has a prototype. */
export class Shape {
  /** The first shape that was met with these names, in whatever order. Objects are identified in its order. */
  readonly usual: Shape;
  private uses = 0;
  private compiled: ((source: ValueSource) => object) | undefined = undefined;

  constructor(
    readonly id: number,
    readonly names: readonly string[],
    private readonly isBare: boolean,
    usual: Shape | undefined,
  ) {
    this.usual = usual ?? this;
  }

  /** An object of this shape, with the source's next values. */
  make(source: ValueSource): object {
    if (this.compiled !== undefined) return this.compiled(source);
    if (++this.uses === USES_BEFORE_COMPILING && !this.isBare) this.compiled = compileLiteral(this.names);
    return objectOf(
      this.names.map((name) => [name, source.read()]),
      this.isBare,
    );
  }
}

export function objectOf(fields: [string, unknown][], isBare: boolean): object {
  const object = Object.fromEntries(fields);
  return isBare ? Object.setPrototypeOf(object, null) : object;
}

/** A literal is made ten times as fast, and V8 gives it the same hidden class as the user's own literals. */
function compileLiteral(names: readonly string[]): ((source: ValueSource) => object) | undefined {
  return generate(`(source) => ({ ${names.map((name) => `${keyInLiteral(name)}: source.read()`)} })`);
}

export function keyInLiteral(name: string): string {
  return name === "__proto__" ? '["__proto__"]' : JSON.stringify(name);
}

/** A node in the tree of shapes: the names on the way from the root are those of its shape. */
class Branch {
  shape: Shape | undefined = undefined;
  /** The child that was wanted last, which is nearly always wanted again. */
  lastName = "";
  last: Branch | undefined = undefined;
  readonly children = new Map<string, Branch>();
}

/** The shapes that a search has met, while there is room. Names that are once refused are refused for good. */
export class Shapes {
  readonly byId: Shape[] = [];
  private readonly ordinary = new Branch();
  private readonly bare = new Branch();
  private readonly byNames = new Map<string, Shape>();
  private branches = 0;

  of(object: object, isBare: boolean): Shape | undefined {
    let branch: Branch | undefined = isBare ? this.bare : this.ordinary;
    for (const name in object) {
      branch = branch.lastName === name && branch.last !== undefined ? branch.last : this.childOf(branch, name);
      if (branch === undefined) return undefined;
    }
    return branch.shape ?? this.add(branch, object, isBare);
  }

  /** For an object whose own shape found no room: the usual one with the same names, if there is one. */
  usualFor(object: object): Shape | undefined {
    return this.byNames.get(signatureOf(object));
  }

  private childOf(branch: Branch, name: string): Branch | undefined {
    if (!branch.children.has(name)) {
      if (this.branches === MOST_BRANCHES) return undefined;
      this.branches++;
      branch.children.set(name, new Branch());
    }
    branch.lastName = name;
    branch.last = branch.children.get(name);
    return branch.last;
  }

  private add(branch: Branch, object: object, isBare: boolean): Shape | undefined {
    if (this.branches === MOST_BRANCHES) return undefined;
    const signature = signatureOf(object);
    branch.shape = new Shape(this.byId.length, namesOf(object), isBare, this.byNames.get(signature));
    this.byNames.set(signature, branch.shape.usual);
    this.byId.push(branch.shape);
    return branch.shape;
  }
}

/** As the encoder goes through them: inherited ones too. */
function namesOf(object: object): string[] {
  const names: string[] = [];
  for (const name in object) names.push(name);
  return names;
}

function signatureOf(object: object): string {
  return JSON.stringify(namesOf(object).sort());
}
