import type { ReactNode } from 'react';
import { calledName } from '../../../shared/names.ts';
import { FormsToFill } from '../account/FormsToFill.tsx';
import { NextAppointment } from '../appointments/NextAppointment.tsx';
import { TodaysExercises } from '../exercises/TodaysExercises.tsx';
import { NewReplies } from '../messages/NewReplies.tsx';
import { DueQuestionnaires } from '../progress/DueQuestionnaires.tsx';
import { useVisitor } from '../ui/context.ts';
import { Screen } from '../ui/Screen.tsx';

export default function Today(): ReactNode {
  const { client } = useVisitor();
  return (
    <Screen title="Today" heading={`Today for ${calledName(client)}`}>
      <NewReplies />
      <NextAppointment />
      <TodaysExercises />
      <DueQuestionnaires />
      <FormsToFill />
    </Screen>
  );
}
