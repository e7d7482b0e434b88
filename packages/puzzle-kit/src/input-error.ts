/** Bad input from a person. The message names the place and the cause, and is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
}
