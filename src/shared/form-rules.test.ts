import { expect, test } from 'vitest';
import { Question } from './contract/forms.ts';
import { answerProblems, scoreOf } from './form-rules.ts';

const choices = [
  { label: 'A', score: 0.1 },
  { label: 'B', score: 0.2 },
  { label: 'C', score: -1 },
];
const question = (kind, fields = {}) => Question.parse({ id: kind, kind, label: 'Q', ...fields });
const answer = (questionId, value) => [{ questionId, value }];

test('a score is an exact sum, and says what was skipped', () => {
  const questions = [
    question('MANY_CHOICES', { choices }),
    question('ONE_CHOICE', { choices }),
    question('SCALE'),
  ];
  expect(scoreOf({ questions, answers: answer('MANY_CHOICES', ['A', 'B']) })).toEqual({
    total: 0.3,
    most: 0.5,
    skipped: 1,
  });
  expect(scoreOf({ questions: [question('SCALE')], answers: answer('SCALE', 5) })).toBeNull();
});

test.each([
  ['YES_NO', false, 'No'],
  ['SCALE', 0, 2.5],
  ['DATE', '2024-02-29', '2023-02-29'],
  ['SHORT_TEXT', 'x', '  '],
  ['ONE_CHOICE', 'A', 'D'],
  ['MANY_CHOICES', ['A'], ['A', 'A']],
])('a required %s takes %j and refuses %j', (kind, good, bad) => {
  const questions = [question(kind, { required: true, choices })];
  expect(answerProblems(questions, answer(kind, good))).toEqual([]);
  expect(answerProblems(questions, answer(kind, bad))).toHaveLength(1);
});
