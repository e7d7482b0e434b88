/**
 * - `missing`: a parameter that is needed was not given.
 * - `unknown`: a name that is none of the choices.
 * - `invalid`: anything else that can't be used as it stands.
 */
type InputErrorCode = "missing" | "unknown" | "invalid";

interface InputErrorOptions extends ErrorOptions {
  /** The default is `invalid`. */
  code?: InputErrorCode;
  parameter?: string;
}

/** Bad input from a person. The message names the place and the cause, and is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** What a program should test, as the message's wording may change. */
  readonly code: InputErrorCode;
  /** The name of the parameter at fault, if one is. */
  readonly parameter?: string;

  constructor(message?: string, options: InputErrorOptions = {}) {
    super(message, options);
    this.code = options.code ?? "invalid";
    this.parameter = options.parameter;
  }
}
