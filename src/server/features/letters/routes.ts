import * as contract from '../../../shared/contract/letters.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { discardLetter } from './discard-letter.ts';
import { downloadLetter } from './download-letter.ts';
import { editLetter } from './edit-letter.ts';
import { finaliseLetter } from './finalise-letter.ts';
import { listLetters } from './list-letters.ts';
import { mailLetter } from './mail-letter.ts';
import { readMergeValues } from './read-merge-values.ts';
import { startLetter } from './start-letter.ts';
import { createTemplate, listTemplates, updateTemplate } from './templates.ts';

export const letters: Feature = {
  routes: [
    route(contract.listLetterTemplates, listTemplates),
    route(contract.createLetterTemplate, createTemplate),
    route(contract.updateLetterTemplate, updateTemplate),
    route(contract.listLetters, listLetters),
    route(contract.startLetter, startLetter),
    route(contract.readMergeValues, readMergeValues),
    route(contract.editLetter, editLetter),
    route(contract.finaliseLetter, finaliseLetter),
    route(contract.discardLetter, discardLetter),
    longRoute(contract.downloadLetter, downloadLetter),
    longRoute(contract.mailLetter, mailLetter),
  ],
};
