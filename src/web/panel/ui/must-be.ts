import type { FormRule } from 'antd';

/** A rule for what was typed. An empty field passes, because `Field` has its own message for that. */
export function mustBe(isValid: (value: unknown) => boolean, message: string): FormRule {
  return {
    validator: (_rule, value) =>
      !value || isValid(value) ? Promise.resolve() : Promise.reject(new Error(message)),
  };
}
