// The ways in which a good request is changed: each has words for a report, and `apply(input)`.
import fc from 'fast-check';
import { choicesOf, fieldsOf, nameOf } from './operations.ts';
import { allowed, MISFITS, UNSTORABLE } from './values.ts';
import { encode } from './wire.ts';

const brief = (value) => `${JSON.stringify(value)}`.slice(0, 300);

/** Sets a field, however deep. `fill(step)` makes what is missing on the way. */
function withField(holder, [step, ...rest], value, fill) {
  const copy = Array.isArray(holder) ? [...holder] : { ...holder };
  copy[step.key] = rest.length
    ? withField(holder[step.key] ?? fill(step), rest, value, fill)
    : value;
  return copy;
}

/**
 * Many values are drawn for each field. `passes(fields)` tells which of them will reach the verb,
 * so that few requests are spent on those that are turned away at the door.
 */
export function variationsOf(operation, good, { seed, rounds, idsFor, passes }) {
  let draws = 0;
  const draw = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: seed + draws++, numRuns });
  const reaches = ({ apply }) => passes(encode(operation, apply(good)).received);
  const pick = (list, count) =>
    list.length <= count
      ? list
      : draw(fc.shuffledSubarray(list, { minLength: count, maxLength: count }), 1)[0];

  function changesOf(field) {
    const named = field.findLast(({ key }) => !/^\d+$/.test(key)).key;
    const holders = new Map();
    const fill = (step) => {
      if (holders.has(step)) return holders.get(step);
      const holder = choicesOf(step.schema).find(({ type }) => /object|array/.test(type));
      const minItems = Math.max(1, holder.minItems ?? 0);
      const fitting = draw(allowed({ ...holder, minItems }, step.key, idsFor), 12);
      const upToHere = field.slice(0, field.indexOf(step) + 1);
      const fits = (value) =>
        reaches({ apply: (input) => withField(input, upToHere, value, fill) });
      holders.set(step, fitting.find(fits) ?? fitting[0]);
      return holders.get(step);
    };
    const change = (value) => ({
      words: `${nameOf(field)}: ${brief(value)}`,
      apply: (input) => withField(input, field, value, fill),
    });
    const { schema } = field.at(-1);
    const drawn = draw(allowed(schema, named, idsFor), 6 * rounds).map(change);
    const distinct = [...new Map(drawn.map((each) => [each.words, each])).values()];
    // As free text a date or a number is harmless, and would be let through everywhere.
    const isText = choicesOf(schema).some(({ maxLength }) => maxLength);
    const unstorable = UNSTORABLE.filter((value) => !isText || /\\u/.test(JSON.stringify(value)));
    const wrong = [...unstorable, ...MISFITS].map(change);
    const isId = schema.format === 'uuid';
    const through = new Set((isId ? [] : wrong).filter(reaches));
    return {
      valid: distinct.filter(reaches).slice(0, 2 * rounds),
      unstorable: wrong.slice(0, unstorable.length).filter((each) => through.has(each)),
      misfit: pick([...through], rounds - 1),
      refused: wrong.filter((each) => !through.has(each)),
    };
  }

  const fields = fieldsOf(operation.schema).map(changesOf);
  const valid = fields.flatMap((field) => field.valid);
  const together = Array.from({ length: Math.ceil(fields.length / 3) * rounds }, () => {
    const some = pick(valid, 4);
    return {
      words: some.map(({ words }) => words).join(', '),
      apply: (input) => some.reduce((changed, { apply }) => apply(changed), input),
    };
  });
  return {
    pick,
    reaching: [
      ...fields.flatMap(({ unstorable, misfit }) => [...unstorable, ...misfit]),
      ...valid,
      ...(fields.length > 1 ? together.filter(reaches) : []),
    ],
    refused: pick(
      fields.flatMap(({ refused }) => refused),
      Math.ceil(fields.length / 2) * rounds,
    ),
  };
}
