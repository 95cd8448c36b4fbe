import type { Shape } from "./geometry";

/** Work something out once for each shape. */
export function perShape<T>(work: (shape: Shape) => T) {
  const known = new WeakMap<Shape, T>();
  return (shape: Shape) => {
    const value = known.get(shape) ?? work(shape);
    known.set(shape, value);
    return value;
  };
}
