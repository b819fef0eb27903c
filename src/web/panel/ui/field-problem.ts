import type { ReactNode } from 'react';
import type * as z from 'zod';
import { plainWords } from '../../../shared/contract/problems.ts';

interface Rule {
  schema: z.ZodType | undefined;
  label: ReactNode;
  required?: boolean;
}

/** What the server would refuse in a field's value, in the words to show beneath it. */
export function problemWith(value: unknown, { schema, label, required }: Rule): string | undefined {
  const isEmpty = value == null || (typeof value === 'string' && value.trim() === '');
  if (isEmpty) {
    const mayBeEmpty = !required && (schema?.safeParse(undefined).success ?? true);
    if (mayBeEmpty) return undefined;
    return typeof label === 'string' ? `Please enter ${label}` : 'Required';
  }
  const issue = schema?.safeParse(value, { error: plainWords }).error?.issues[0];
  // The server's wording names its own spelling of a date, which nobody has to type here.
  return issue?.code === 'invalid_format' && issue.format === 'date'
    ? 'Not a real date'
    : issue?.message;
}
