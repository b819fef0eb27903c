import * as adherence from '../../../shared/contract/adherence.ts';
import * as logs from '../../../shared/contract/exercise-logs.ts';
import * as questionnaires from '../../../shared/contract/questionnaires.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { portalRoute } from '../portal/index.ts';
import { listLogs } from './adherence/list-logs.ts';
import { readPain, setPainThreshold } from './adherence/pain.ts';
import { readAdherence } from './adherence/read-adherence.ts';
import { listFlaggedClients } from './flags/list-flagged.ts';
import { markFlagsSeen } from './flags/mark-seen.ts';
import { listRecentLogs } from './list-recent-logs.ts';
import { logSession } from './log-session.ts';
import { answerQuestionnaire, listDueQuestionnaires } from './questionnaires/answer.ts';
import { createSchedule, listSchedules, updateSchedule } from './questionnaires/schedules.ts';
import { readProgress } from './read-progress.ts';

export const exerciseLogs: Feature = {
  routes: [
    portalRoute(logs.logSession, logSession),
    portalRoute(logs.listRecentLogs, listRecentLogs),
    portalRoute(logs.readProgress, readProgress),
    portalRoute(logs.listDueQuestionnaires, listDueQuestionnaires),
    portalRoute(logs.answerQuestionnaire, answerQuestionnaire),
    route(adherence.readAdherence, readAdherence),
    route(adherence.listLogs, listLogs),
    route(adherence.readPain, readPain),
    route(adherence.setPainThreshold, setPainThreshold),
    route(adherence.listFlaggedClients, listFlaggedClients),
    route(adherence.markFlagsSeen, markFlagsSeen),
    route(questionnaires.listSchedules, listSchedules),
    route(questionnaires.createSchedule, createSchedule),
    route(questionnaires.updateSchedule, updateSchedule),
  ],
};
