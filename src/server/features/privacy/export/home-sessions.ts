import type { Content } from 'pdfmake/interfaces.js';
import { doneInWords } from '../../../../shared/adherence/words.ts';
import type { LoggedExercise } from '../../../../shared/contract/exercise-logs.ts';
import type { Dosage } from '../../../../shared/dosage.ts';
import { dated, section, type Material } from './record-section.ts';

export function homeSessions(material: Material): Content {
  const { rows, nameOf, format } = material;
  const prescribed = new Map(
    rows.programmeExercises?.map((each) => [`${each.versionId} ${each.position}`, each]),
  );
  return section(
    'Sessions at home',
    dated(material, rows.exerciseLogs, (log) => {
      const version = rows.programmeVersions!.find(
        ({ programmeId, number }) =>
          programmeId === log.programmeId && number === log.versionNumber,
      )!;
      const exercises = (log.exercises as LoggedExercise[]).map((logged) => {
        const { exerciseId, dosage } = prescribed.get(`${version.id} ${logged.position}`)!;
        return `${nameOf(exerciseId)} (${doneInWords(logged, dosage as Dosage).toLowerCase()})`;
      });
      return [
        log.doneAt,
        format.time(log.doneAt),
        `${version.title}, version ${version.number}`,
        log.pain !== null && `Pain ${log.pain}/10`,
        log.comment && `“${log.comment}”`,
        exercises.join(', '),
      ];
    }),
  );
}
