export { type Field, fieldsOf, positionalFields, takesNull } from "./fields.ts";
export { type Params, paramsFromJson, paramsToJson } from "./json.ts";
export { parseParams, presetParams } from "./parse.ts";
export { fromText, fromTexts, toText, toTexts } from "./text.ts";
export { notesOn } from "./wording.ts";
