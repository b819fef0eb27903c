import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { useStore } from '../../lib/store.ts';
import { Section } from '../ui/Section.tsx';
import type { ThemeName } from '../../lib/palettes.ts';
import { chooseTheme, themeName } from '../ui/theme.ts';

const THEMES = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

export function Appearance(): ReactNode {
  return (
    <Section title="Theme" description="Kept in this browser.">
      <Radio.Group
        aria-label="Theme"
        options={THEMES}
        value={useStore(themeName)}
        onChange={({ target }) => chooseTheme(target.value as ThemeName)}
      />
    </Section>
  );
}
