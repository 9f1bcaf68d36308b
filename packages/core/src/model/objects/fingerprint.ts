/** A short digest that tells whether a value has changed. It is no defence against anyone. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value) ?? '';
  let [first, second] = [17, 19];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    first = (Math.imul(first, 16_777_619) + code) | 0;
    second = (Math.imul(second, 1_000_003) + code) | 0;
  }
  return [first, second].map(part => (part >>> 0).toString(36)).join('-');
}
