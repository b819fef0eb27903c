import { onTestFinished } from 'vitest';
import { openLine } from '../../support/line.ts';

/** As `openLine`, until the test ends. */
export async function faultyLine(target) {
  const line = await openLine(target);
  onTestFinished(line.close);
  return line;
}

/** A fault that strikes once so many bytes have passed in one direction. */
export function afterBytes(direction, bytes, fate) {
  let passed = 0;
  return (piece) => ((passed += piece[direction]?.length ?? 0) > bytes ? fate : undefined);
}
