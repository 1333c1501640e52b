/** A series has few keys as a rule, but nothing stops a provider from making ever new ones. */
const mostToRemember = 5000;

/** Has `compute` run once for each key, as long as the keys are few. */
export function remember<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= mostToRemember) {
        known.clear();
      }
      known.set(key, (value = compute(key)));
    }
    return value;
  };
}
