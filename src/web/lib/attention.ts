const SIGNS_OF_A_PERSON = ['pointermove', 'pointerdown', 'keydown', 'input', 'wheel'];
/** Long enough for the requests that a click sets off. */
const ATTENDED_MS = 10_000;

/** Calls back whenever someone types, points or scrolls in this tab. */
export function onInput(listener: () => void, signal?: AbortSignal): void {
  for (const type of SIGNS_OF_A_PERSON) {
    window.addEventListener(type, listener, { capture: true, passive: true, signal });
  }
}

// Opening the page counts.
let inputAt = Date.now();
onInput(() => (inputAt = Date.now()));

export const lastInputAt = (): number => inputAt;
export const isAttended = (): boolean => Date.now() - inputAt < ATTENDED_MS;
