import { useMemo, useState, type ReactNode } from 'react';
import { dateInZone } from '../../../shared/time.ts';
import { WaitingClients } from '../calls/WaitingClients.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import styles from './calendar.module.css';
import { Dialogs, type Dialog } from './Dialogs.tsx';
import { datesShown } from './diary/dates.ts';
import type { Diary } from './diary/entries.ts';
import { shownPractitioners, wantedIds } from './diary/shown-practitioners.ts';
import { useClinicTime, useNow } from './diary/use-clinic-time.ts';
import { NOT_LOADED, useDiary } from './diary/use-diary.ts';
import { useResources, type Resources } from './diary/use-resources.ts';
import { Toolbar } from './toolbar/Toolbar.tsx';
import { useAddress } from './use-address.ts';
import { usePreferences } from './use-preferences.ts';
import { Agenda } from './views/Agenda.tsx';
import { DaySheet } from './views/DaySheet.tsx';
import { FirstSteps, NobodyShown } from './views/FirstSteps.tsx';
import { GridView } from './views/GridView.tsx';
import { Month } from './views/Month.tsx';
import type { ViewProps } from './views/view-props.ts';

const VIEW_COMPONENTS = {
  day: GridView,
  rooms: GridView,
  week: GridView,
  month: Month,
  agenda: Agenda,
};

export default function Calendar(): ReactNode {
  return (
    <div className={styles.screen}>
      <title>Calendar · Kinehub</title>
      <h1 className="visually-hidden">Calendar</h1>
      <WaitingClients />
      <Loaded query={useResources()}>{(resources) => <Desk resources={resources} />}</Loaded>
    </div>
  );
}

function Desk({ resources }: { resources: Resources }): ReactNode {
  const { zone, firstWeekday } = useClinicTime();
  const [address, goTo] = useAddress(useNow().date);
  const [preferences, prefer] = usePreferences();
  const [dialog, open] = useState<Dialog>();
  const { view, date } = address;

  const dates = useMemo(() => datesShown(view, date, firstWeekday), [view, date, firstWeekday]);
  // One day is read whole: the rooms need everyone, and choosing colleagues then needs no wait.
  const practitionerIds =
    dates.length > 1 ? wantedIds(resources.practitioners, preferences) : undefined;
  const range = { from: dates[0] ?? date, to: dates.at(-1) ?? date, practitionerIds };
  const query = useDiary(range, preferences);
  const practitioners = useMemo(
    () => shownPractitioners(resources.practitioners, query.data ?? NOT_LOADED, preferences),
    [resources, query.data, preferences],
  );

  function show(diary: Diary): ReactNode {
    if (practitioners.length === 0) return <NobodyShown resources={resources} prefer={prefer} />;
    const isLoading = diary === NOT_LOADED;
    const props: ViewProps = {
      address,
      dates,
      diary,
      isLoading,
      resources,
      practitioners,
      goTo,
      open,
    };
    const View = VIEW_COMPONENTS[view];
    return (
      <>
        <FirstSteps {...props} />
        <div className={`${styles.view} no-print`} aria-busy={isLoading}>
          <View key={view} {...props} />
        </div>
        <DaySheet {...props} />
      </>
    );
  }

  function reveal(start: string): void {
    const booked = dateInZone(start, zone);
    if (!dates.includes(booked)) goTo({ date: booked });
  }

  return (
    <>
      <Toolbar {...{ address, dates, resources, preferences, prefer, goTo, open }} />
      <Loaded query={query}>{show}</Loaded>
      {dialog && <Dialogs dialog={dialog} resources={resources} open={open} onBooked={reveal} />}
    </>
  );
}
