import { test } from 'vitest';
import { install } from './support/installation.ts';
import { expectToSurvive } from './support/kill-rounds.ts';

test('the embedded database loses no acknowledged write to kill -9, and keeps no half of one', async () => {
  await expectToSurvive(await install('embedded'), (_round, killServer) => killServer());
});
