export { type Field, fieldsOf, fromText, positionalFields, toText } from "./fields.ts";
export { type Params, parseParams, presetParams } from "./parse.ts";
