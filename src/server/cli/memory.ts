import { setFlagsFromString } from 'node:v8';

/**
 * Where the machine has memory to spare, V8 lets the heap grow to four times what is in use before
 * it collects. The server holds little between requests, so collecting sooner costs little.
 */
export function keepMemorySmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
