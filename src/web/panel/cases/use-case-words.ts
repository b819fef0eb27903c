import type { Case } from '../../../shared/contract/cases.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';

type CaseWords = Record<'name' | 'funding' | 'left', (of: Case) => string>;

export function useCaseWords(): CaseWords {
  const format = useFormat();
  return {
    name: ({ complaint, dischargedOn }) =>
      dischargedOn ? `${complaint} (discharged ${format.date(dischargedOn)})` : complaint,
    funding: ({ payerName, clientShare }) =>
      dotted(payerName, !!clientShare && `client pays ${format.money(clientShare)}`),
    left: ({ sessionsLeft, moneyLeft, dischargedOn }) =>
      dischargedOn
        ? ''
        : dotted(
            sessionsLeft !== null && `${counted(sessionsLeft, 'session')} left to book`,
            moneyLeft !== null && `${format.money(moneyLeft)} left to book`,
          ),
  };
}
