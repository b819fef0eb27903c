// Errors quote what they choked on: a row, a recipient, a token. The log gets the rest.
import pg from 'pg';
import { ZodError } from 'zod';
import { DeliveryError } from './mail/delivery-error.ts';

/** Classes of SQLSTATE whose messages name only tables, constraints, roles and the server's state. */
const ABOUT_THE_DATABASE = /^(08|23|25|28|3D|40|42(?!601)|53|55|57|58)/;
const MOST_CAUSES = 3;

/** A database error's `detail` and `where` quote the row, so fields are kept only by name. */
export function loggableError(error: unknown, depth = 0): object {
  const fields = Object(error) as Record<string, unknown>;
  const { name, message, code, table, column, constraint, routine, stack, cause } = fields;
  const words = typeof message === 'string' ? message : '';
  return {
    name,
    message: withoutValues(error, words),
    ...{ code, table, column, constraint, routine },
    stack: typeof stack === 'string' ? framesOf(stack.replace(words, '')) : undefined,
    // What a mail server said is in the message already.
    ...(cause instanceof Error &&
      !(error instanceof DeliveryError) &&
      depth < MOST_CAUSES && { cause: loggableError(cause, depth + 1) }),
  };
}

function framesOf(stack: string): string {
  return (stack.match(/^ +at .*$/gm) ?? []).join('\n');
}

function withoutValues(error: unknown, message: string): string {
  if (error instanceof ZodError) {
    const issues = error.issues.slice(0, 5);
    return issues.map(({ code, path }) => `${code} at ${path.join('.')}`).join(', ');
  }
  if (error instanceof pg.DatabaseError)
    return ABOUT_THE_DATABASE.test(error.code ?? '') ? message : beforeValues(message);
  if (error instanceof DeliveryError && error.setback !== 'unavailable') {
    const codes = /: ([45]\d\d(?:[ -]\d\.\d+\.\d+)?)\b|\((\d+)\)$/.exec(message);
    return `${beforeValues(message)} ${codes?.[1] ?? codes?.[2] ?? ''}`.trim();
  }
  if (error instanceof RangeError || error instanceof SyntaxError) return beforeValues(message);
  // It names a path or a host, which the operator needs. Stored files are named by ids.
  if ('syscall' in Object(error)) return message;
  return message
    .slice(0, 1000)
    .replace(/["“].*["”]|(?<!\w)'.*'|\S+@\S+|(?<![\w-])\+?\d{6,}(?![\w-])/gs, '…');
}

function beforeValues(message: string): string {
  return message.replace(/ ?(:|["“]|(?<!\w)').*/s, ' …');
}
