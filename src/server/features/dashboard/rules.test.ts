import { expect, test } from 'vitest';
import { judgeCover } from './attention/rules/judge-cover.ts';
import { judgeOutcomes } from './attention/rules/judge-outcomes.ts';
import { isPublicHttps } from './is-public-https.ts';

const trend = (measure, first, latest, days = 28) => ({ measure, first, latest, days });

test.each([
  ['no change that matters in four weeks', [trend('PAIN', 7, 6)], { isWorse: false }],
  ['too early to say', [trend('PAIN', 7, 7, 27)], undefined],
  ['better by what matters', [trend('PAIN', 7, 5)], undefined],
  ['worse by what matters, however soon', [trend('LEFS', 50, 41, 3)], { isWorse: true }],
  ['worse by less than matters, and soon', [trend('LEFS', 50, 42, 3)], undefined],
  ['one score better, one unchanged', [trend('PAIN', 7, 7), trend('ODI', 40, 28)], undefined],
  ['one better, one worse', [trend('PAIN', 7, 3), trend('ODI', 40, 52)], { measure: 'ODI' }],
  ['no room to improve', [trend('PAIN', 1, 1), trend('LEFS', 75, 75)], undefined],
  ['no amount is agreed to matter', [trend('KOOS', 60, 30), trend('GROC', 0, -5)], undefined],
  ['a mean that floating point gets wrong', [trend('PSFS', 2.1, 4.1)], undefined],
])('outcomes: %s', (_, trends, verdict) => {
  expect(judgeOutcomes(trends)).toEqual(verdict && expect.objectContaining(verdict));
});

const sessions = (sessionsUsed, sessionsBooked) => ({
  sessionCap: 6,
  sessionsUsed,
  sessionsBooked,
});
const money = (visits) => ({ moneyCap: 30000, sessionsUsed: visits, moneyUsed: visits * 5000 });

test.each([
  ['a course booked up to its cap', sessions(3, 3), undefined],
  ['two sessions left', sessions(4, 0), { isOver: false, sessions: { used: 4, taken: 4, cap: 6 } }],
  ['booked past the cap', sessions(1, 6), { isOver: true }],
  ['money for three more visits', money(3), undefined],
  ['money for two more', money(4), { isOver: false, sessions: null }],
  ['fifteen days to go', { expiresOn: '2027-03-16' }, undefined],
  ['fourteen days to go', { expiresOn: '2027-03-15' }, { isOver: false }],
  ['the last day', { expiresOn: '2027-03-01' }, { isOver: false }],
  ['expired', { expiresOn: '2027-02-28' }, { isOver: true }],
])('cover: %s', (_, limits, verdict) => {
  const unlimited = { sessionCap: null, moneyCap: null, expiresOn: null };
  const unused = { sessionsUsed: 0, sessionsBooked: 0, moneyUsed: 0, moneyBooked: 0 };
  expect(judgeCover({ ...unlimited, ...unused, ...limits }, '2027-03-01')).toEqual(
    verdict && expect.objectContaining(verdict),
  );
});

test.each([
  ['https://clinic.example.org', true],
  ['https://10.example.org:8443', true],
  ['http://clinic.example.org', false],
  ['https://localhost:3000', false],
  ['https://desk.local', false],
  ['https://192.168.1.20', false],
  ['https://[::1]', false],
])('%s is a public HTTPS address: %s', (address, isPublic) => {
  expect(isPublicHttps(address)).toBe(isPublic);
});
