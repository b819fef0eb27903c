import type { FormRule } from 'antd';

/** The rule of a field that holds rows, from a function that says what is wrong with them. */
export function ruleFrom<Value>(problemWith: (value: Value) => string | undefined): FormRule {
  return {
    validator(_rule, value: Value) {
      const problem = problemWith(value);
      return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
    },
  };
}
