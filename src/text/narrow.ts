/** Keeps the values that pass each test in turn, skipping a test that would leave none. */
export function narrowed<Value>(
  values: readonly Value[],
  tests: readonly ((value: Value) => boolean)[],
): Value[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), [...values]);
}
