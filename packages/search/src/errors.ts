interface ProblemErrorOptions extends ErrorOptions {
  /** The default is `invalid`. */
  code?: ProblemError["code"];
  member?: string;
}

/** A fault in a problem's own code, such as a negative cost. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
  /** A member is `missing`, gives something `invalid`, or has costs whose sum is too large for a number. */
  readonly code: "missing" | "invalid" | "overflow";
  /** The name of the problem's member at fault, if one is. */
  readonly member?: string;

  constructor(message?: string, options: ProblemErrorOptions = {}) {
    super(message, options);
    this.code = options.code ?? "invalid";
    this.member = options.member;
  }
}

interface UsageErrorOptions extends ErrorOptions {
  /** The default is `invalid`. */
  code?: UsageError["code"];
  parameter?: string;
}

/** A search that can't be run as asked: a bad option, or an algorithm that needs something that the problem lacks. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  /** A name is `unknown`, a value is `invalid`, or what was asked is `unsupported` by this problem. */
  readonly code: "unknown" | "invalid" | "unsupported";
  /** The name of the option or argument at fault, if one is. */
  readonly parameter?: string;

  constructor(message?: string, options: UsageErrorOptions = {}) {
    super(message, options);
    this.code = options.code ?? "invalid";
    this.parameter = options.parameter;
  }
}

interface AlgorithmErrorOptions extends ErrorOptions {
  code: AlgorithmError["code"];
  algorithm: object;
}

/** A fault in an algorithm of the user's own. What it threw, if anything, is the `cause`. */
export class AlgorithmError extends Error {
  override readonly name = "AlgorithmError";
  /** Its definition or a call of the space is `invalid`, it `threw`, or it returned a `wrong-answer`. */
  readonly code: "invalid" | "threw" | "wrong-answer";
  /** The definition at fault. */
  readonly algorithm: object;

  constructor(message: string, options: AlgorithmErrorOptions) {
    super(message, options);
    this.code = options.code;
    this.algorithm = options.algorithm;
  }
}
