/** Tells apart the parts of one record, such as a form's questions. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
