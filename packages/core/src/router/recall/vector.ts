// These loops are where routing spends its time, so they are indexed and allocate nothing.

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] as number) * (b[i] as number);
  return total;
}

export function addTo(target: Float32Array, vector: Float32Array, times: number): void {
  for (let i = 0; i < target.length; i++) target[i] = (target[i] as number) + times * (vector[i] as number);
}

/** Their mean, at unit length. */
export function centreOf(vectors: readonly Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) addTo(total, vector, 1);
  const length = Math.sqrt(dot(total, total)) || 1;
  return total.map((value) => value / length);
}
