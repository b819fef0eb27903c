import { Flex, Segmented } from 'antd';
import type { ReactNode } from 'react';
import { API_AREAS } from '../../../shared/api-scopes.ts';
import { can } from '../../../shared/permissions.ts';
import { standingOf, useMe } from '../ui/me.ts';

const LEVELS = [
  { value: 'none', label: 'No' },
  { value: 'read', label: 'Read' },
  { value: 'write', label: 'Change' },
];

interface Props {
  id?: string;
  value?: string[];
  onChange?: (scopes: string[]) => void;
}

/** Offers the areas that this member's role can reach at all. */
export function ScopesInput({ id, value = [], onChange }: Props): ReactNode {
  const standing = standingOf(useMe());
  const areas = Object.entries(API_AREAS).filter(([, { read }]) =>
    read.some((permission) => can(standing, permission)),
  );
  function choose(area: string, level: string): void {
    const others = value.filter((scope) => !scope.startsWith(`${area}:`));
    onChange?.(level === 'none' ? others : [...others, `${area}:${level}`]);
  }
  return (
    <Flex id={id} vertical gap={8}>
      {areas.map(([key, area]) => (
        <Flex key={key} justify="space-between" align="center" gap={8}>
          {area.name}
          <Segmented
            aria-label={area.name}
            options={'write' in area ? LEVELS : LEVELS.slice(0, 2)}
            value={LEVELS.find((level) => value.includes(`${key}:${level.value}`))?.value ?? 'none'}
            onChange={(level) => choose(key, level)}
          />
        </Flex>
      ))}
    </Flex>
  );
}

export function scopesInWords(scopes: string[]): string {
  return Object.entries(API_AREAS)
    .flatMap(([key, { name }]) => {
      if (scopes.includes(`${key}:write`)) return `${name} (read and change)`;
      return scopes.includes(`${key}:read`) ? `${name} (read)` : [];
    })
    .join('; ');
}
