import { InputError } from "@statespace/puzzle-kit";

const causes: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Turns the system's error into an `InputError` that names the file. */
export function onFile<Value>(verb: "read" | "write", path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(`Can't ${verb} ${path}: ${causes[code ?? ""] ?? message}.`, { cause: error });
  }
}
