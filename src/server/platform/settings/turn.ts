import * as z from 'zod';

export const TurnVariables = z.object({});

export type TurnSettings = object;

export function turnSettings(_given: object): TurnSettings | undefined {
  return undefined;
}
