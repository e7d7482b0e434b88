import { InputError } from "../input-error.ts";
import { shortened } from "../words.ts";

/** What a reader has to say of one parameter's text, each with its place. */
export class Remarks {
  readonly warnings: string[] = [];
  private readonly parameter: string;
  private readonly hasLines: boolean;

  constructor(parameter: string, text: string) {
    this.parameter = parameter;
    this.hasLines = /[\r\n]/.test(text);
  }

  refusal(cause: string, line?: number): InputError {
    return new InputError(this.placed(cause, line), { parameter: this.parameter });
  }

  warn(cause: string, line: number): void {
    this.warnings.push(this.placed(cause, line));
  }

  private placed(cause: string, line: number | undefined): string {
    return `${this.parameter}${this.hasLines && line !== undefined ? `, line ${line}` : ""}: ${cause}`;
  }
}

/** Some of what a person wrote, for a message. */
export function quoted(text: string): string {
  return `"${shortened(text.trim(), 30)}"`;
}
