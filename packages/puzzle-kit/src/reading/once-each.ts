/**
 * Every member of a puzzle is handed the same object of parameters. This reads what they stand for, such as the text of
 * a file, only once for each such object.
 */
export function onceEach<Params extends object, Value>(read: (params: Params) => Value): (params: Params) => Value {
  const values = new WeakMap<Params, Value>();
  return (params) => {
    if (!values.has(params)) values.set(params, read(params));
    return values.get(params) as Value;
  };
}
