import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge, mergeText } from './merge.ts';
import { withCopyOf, withTemplate } from './reshape.ts';

const note = (sections, marks = []) => ({
  title: 'SOAP',
  text: '',
  sections: Object.entries(sections).map(([heading, text]) => ({ heading, hint: '', text })),
  marks: marks.map((id) => ({ id, label: '' })),
});

test('whatever two tabs type, every new line of each survives', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', ' '), maxLength: 4 }));
  fc.assert(
    fc.property(lines, lines, lines, (base, mine, theirs) => {
      const merged = mergeText(base.join('\n'), mine.join('\n'), theirs.join('\n')).split('\n');
      for (const line of [...mine, ...theirs].filter((each) => !base.includes(each)))
        expect(merged.some((kept) => kept.startsWith(line))).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('a line that was typed further is not repeated', () => {
  expect(mergeText('Knee', 'Knee is better', 'Knee is')).toBe('Knee is better');
});

test('a section that one tab dropped stays if the other wrote in it; marks add and go', () => {
  const base = note({ A: '', B: '' }, ['old']);
  expect(
    merge(base, note({ A: 'mine', B: '' }, ['old', 'x']), note({ C: 'theirs' }, ['y'])),
  ).toMatchObject(note({ C: 'theirs', A: 'mine' }, ['x', 'y']));
});

test('neither another template nor a copy of the last note overwrites text', () => {
  const current = note({ A: 'today', B: '' });
  expect(withTemplate(current, { name: 'Other', ...note({ C: '' }) }).sections).toEqual(
    note({ C: '', A: 'today' }).sections,
  );
  expect(withCopyOf(current, note({ A: 'then', B: 'then' })).sections).toEqual(
    note({ A: 'today', B: 'then' }).sections,
  );
});
