import { clearStatus, showStatus } from "./output.ts";

/** Work that ends sooner shows nothing, so that quick commands don't flicker. */
const QUIET_MS = 300;
const REDRAW_MS = 80;
const BAR_WIDTH = 20;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

export interface Progress {
  /** With a share from 0 to 1 it draws a bar, and without one a spinner. */
  update(text: string, share?: number): void;
  /** Removes the line. Any other output does so too. */
  clear(): void;
}

/** A line of progress on standard error, shown only on a terminal. */
export function startProgress(): Progress {
  let due = performance.now() + QUIET_MS;
  let frame = 0;
  return {
    update(text, share) {
      const now = performance.now();
      if (now < due) return;
      due = now + REDRAW_MS;
      showStatus(`${share === undefined ? SPINNER[frame++ % SPINNER.length] : bar(share)} ${text}`);
    },
    clear: clearStatus,
  };
}

function bar(share: number): string {
  const done = Math.min(Math.max(share, 0), 1);
  const filled = Math.floor(done * BAR_WIDTH);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${String(Math.floor(done * 100)).padStart(3)}%`;
}
