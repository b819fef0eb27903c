import type * as z from 'zod';
import type { FieldProblem } from '../errors.ts';

const EXPECTED: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

/** Plain words for zod's own messages. One written on a schema takes precedence. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input == null
        ? 'Required'
        : `Must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin === 'array') return `Choose at least ${issue.minimum}`;
      if (issue.origin !== 'string') {
        return `Must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
      }
      return issue.minimum === 1 ? 'Required' : `Use at least ${issue.minimum} characters`;
    case 'too_big':
      if (issue.origin === 'array') return `Choose at most ${issue.maximum}`;
      if (issue.origin === 'string') return `Use at most ${issue.maximum} characters`;
      return `Must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
    case 'invalid_value':
      return issue.input == null
        ? 'Required'
        : `Must be one of ${issue.values.map(String).join(', ')}`;
    default:
      return undefined;
  }
};

const MOST_PROBLEMS = 50;

export function fieldProblems(error: z.ZodError): FieldProblem[] {
  // A list that is too long comes first, or its items' own problems would crowd it out.
  const isLongList = (issue: z.core.$ZodIssue): boolean =>
    issue.code === 'too_big' && issue.origin === 'array';
  return [...error.issues.filter(isLongList), ...error.issues.filter((each) => !isLongList(each))]
    .slice(0, MOST_PROBLEMS)
    .map((issue) => ({ path: issue.path.join('.'), message: issue.message }));
}
