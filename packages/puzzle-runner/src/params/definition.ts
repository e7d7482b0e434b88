import type * as z from "zod";

/** The members of zod's definitions that are read here. */
interface Definition {
  type: string;
  innerType?: z.ZodType;
  in?: z.ZodType;
  defaultValue?: unknown;
  entries?: Record<string, string | number>;
  options?: z.ZodType[];
  element?: z.ZodType;
  items?: z.ZodType[];
  rest?: z.ZodType | null;
  shape?: Record<string, z.ZodType>;
  valueType?: z.ZodType;
}

export function definitionOf(type: z.ZodType): Definition {
  return type._zod.def as Definition;
}

/** The schema within a default, an optional, a transform or the like, which is the one that reads the input. */
export function wrappedBy(type: z.ZodType): z.ZodType | undefined {
  const definition = definitionOf(type);
  return definition.innerType ?? definition.in;
}
