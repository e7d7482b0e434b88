import { printRaw } from "../terminal/output.ts";

interface Pending {
  text: string;
  hasEnded: boolean;
  /** Told the length of whatever is printed. */
  onPrinted(length: number): void;
}

/** Prints results in the order of their lines. The first that is unfinished is printed as it grows. */
export class InOrder {
  /** The first line that has not been printed whole. */
  due = 0;
  /** Nothing past this line is printed. */
  last = Infinity;
  private readonly pending = new Map<number, Pending>();

  hasBegun(line: number): boolean {
    return line < this.due || this.pending.has(line);
  }

  hasEnded(line: number): boolean {
    return line < this.due || this.pending.get(line)?.hasEnded === true;
  }

  add(line: number, piece: Pending): void {
    this.pending.set(line, { ...piece, text: (this.pending.get(line)?.text ?? "") + piece.text });
  }

  /** Prints all that is ready, in one write. */
  flush(): void {
    let ready = "";
    for (let next = this.pending.get(this.due); next && this.due <= this.last; next = this.pending.get(this.due)) {
      ready += next.text;
      next.onPrinted(next.text.length);
      next.text = "";
      if (!next.hasEnded) break;
      this.pending.delete(this.due++);
    }
    if (ready) printRaw(ready);
  }
}
