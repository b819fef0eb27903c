/** Not `crypto.randomUUID`, which a page served over plain HTTP on a clinic's network lacks. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
