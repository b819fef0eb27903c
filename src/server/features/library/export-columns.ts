import type { Exercise } from '../../../shared/contract/exercises.ts';
import { BODY_REGION_NAMES, EQUIPMENT_NAMES, GOAL_NAMES } from '../../../shared/exercise-terms.ts';
import { type Columns, yesOrNo } from '../../platform/list-export.ts';

export const exerciseColumns: Columns<Exercise> = () => [
  { header: 'Name', value: (row) => row.name },
  { header: 'Body region', value: (row) => row.bodyRegion && BODY_REGION_NAMES[row.bodyRegion] },
  {
    header: 'Equipment',
    value: (row) => row.equipment.map((item) => EQUIPMENT_NAMES[item]).join(', '),
  },
  { header: 'Goals', value: (row) => row.goals.map((goal) => GOAL_NAMES[goal]).join(', ') },
  { header: 'Instructions', value: (row) => row.instructions },
  { header: 'Cautions', value: (row) => row.cautions },
  { header: 'Link', value: (row) => row.link },
  { header: 'Model-written', value: (row) => yesOrNo(row.modelWritten) },
  { header: 'Archived', value: (row) => yesOrNo(row.archived) },
  { header: 'Id', value: (row) => row.id },
];
