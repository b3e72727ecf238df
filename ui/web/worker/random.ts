/** 64 bits that cannot be predicted. */
export function random(): bigint {
  const bits = crypto.getRandomValues(new BigUint64Array(1));
  return new DataView(bits.buffer).getBigUint64(0);
}
