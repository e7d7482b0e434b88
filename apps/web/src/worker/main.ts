import "../shell/wording.ts";
import { expose, type TransferHandler, transferHandlers } from "comlink";
import { locate } from "./places.ts";
import { PuzzleService } from "./service.ts";

// Comlink sends an error's message and stack. Only the worker can turn the stack into a place, so that goes too.
const throws = transferHandlers.get("throw") as TransferHandler<
  { value: unknown },
  { isError: boolean; value: object }
>;
transferHandlers.set("throw", {
  ...throws,
  serialize(thrown: { value: unknown }) {
    const [sent, transferred] = throws.serialize(thrown);
    if (sent.isError) Object.assign(sent.value, { place: locate(thrown.value) });
    return [sent, transferred];
  },
});

expose(new PuzzleService());
