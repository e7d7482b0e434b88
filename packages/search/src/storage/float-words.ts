/** Two views of the same eight bytes, to turn a number into words and back. */
export const float = new Float64Array(1);
export const floatWords = new Int32Array(float.buffer);
