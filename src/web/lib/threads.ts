// What the panel's and the portal's messages have in common.
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Page } from '../../shared/contract/fields.ts';
import type { Format } from '../../shared/format.ts';
import { MESSAGE_LIMITS } from '../../shared/message-limits.ts';
import { isAttended, onInput } from './attention.ts';

interface Sent {
  id: string;
  sentAt: string;
  unread: boolean;
}

export const THREAD_PAGE_SIZE = 30;
export const LARGEST_FILE = `${MESSAGE_LIMITS.fileBytes / 2 ** 20} MB`;

/** For an infinite query of a thread, whose first page is the latest. */
export const THREAD_PAGING = {
  initialPageParam: 1,
  getNextPageParam: ({ total }: Page<unknown>, _pages: unknown, page: number): number | null =>
    page * THREAD_PAGE_SIZE < total ? page + 1 : null,
};

/** A refetch and a fetch of the next page cancel each other, so the wish is kept until it is met. */
export function useEarlier(query: UseInfiniteQueryResult<InfiniteData<unknown>>): {
  isComing: boolean;
  show: () => void;
} {
  const { data, hasNextPage, isFetching, isError, fetchNextPage, refetch } = query;
  const [wanted, setWanted] = useState(1);
  const pages = data?.pages.length ?? 0;
  const isComing = pages < wanted && hasNextPage && !isError;
  useEffect(() => {
    if (isComing && !isFetching) void fetchNextPage();
  }, [isComing, isFetching, fetchNextPage]);

  function show(): void {
    setWanted(pages + 1);
    if (isError) void refetch();
  }
  return { isComing, show };
}

/** A message that arrives between two pages pushes another into both. */
export function oldestFirst<Message extends Sent>(pages: Page<Message>[]): Message[] {
  const byId = new Map(pages.flatMap(({ items }) => items.map((item) => [item.id, item] as const)));
  return [...byId.values()].reverse();
}

/** The date to show above a message, if it is the first of its day. */
export function dayAbove(messages: Sent[], index: number, format: Format): string | undefined {
  const [before, day] = [messages[index - 1], messages[index]].map(
    (each) => each && format.date(each.sentAt, { dateStyle: 'full' }),
  );
  return day === before ? undefined : day;
}

/** The first message that was unread, which stays marked while it is being read. */
export function useFirstNew(messages: Sent[]): string | undefined {
  const [firstNewId, setFirstNewId] = useState<string>();
  const found = messages.find(({ unread }) => unread);
  if (found && !firstNewId) setFirstNewId(found.id);
  return firstNewId;
}

/** Calls back once a person is at the page, so that a screen left open reads nothing. */
export function useOnceSeen(messageId: string | undefined, seen: (id: string) => void): void {
  const onSeen = useEffectEvent(seen);
  useEffect(() => {
    if (!messageId) return;
    const waiting = new AbortController();
    const see = (): void => {
      waiting.abort();
      onSeen(messageId);
    };
    if (isAttended() && !document.hidden) see();
    else onInput(see, waiting.signal);
    return () => waiting.abort();
  }, [messageId]);
}

/** The server names the file as an attachment, so the page stays. */
export function saveLinked({ url }: { url: string }): void {
  Object.assign(document.createElement('a'), { href: url, download: '' }).click();
}
