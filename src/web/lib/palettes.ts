export type ThemeName = 'light' | 'dark';

/** Each is also a CSS variable, as --kh-surface. Every text colour meets WCAG AA on every ground. */
export const PALETTES = {
  light: {
    primary: '#0b6b63',
    'primary-strong': '#08524c',
    'primary-soft': '#e2f1ee',
    'on-primary': '#ffffff',
    page: '#f4f6f6',
    surface: '#ffffff',
    raised: '#ffffff',
    sunken: '#eef2f2',
    border: '#dbe2e2',
    'border-strong': '#879494',
    text: '#172424',
    muted: '#546363',
    danger: '#b42318',
    'danger-soft': '#fdeceb',
    warning: '#8a4b00',
    'warning-soft': '#fdf3e1',
    success: '#196a35',
    'success-soft': '#e6f4ea',
    info: '#1a56b0',
    'info-soft': '#e8f0fc',
    sidebar: '#0b3835',
    'sidebar-selected': '#14756c',
  },
  dark: {
    primary: '#4fc7b8',
    'primary-strong': '#7edbcf',
    'primary-soft': '#173835',
    'on-primary': '#06201d',
    page: '#0f1616',
    surface: '#172020',
    raised: '#1f2a2a',
    sunken: '#121a1a',
    border: '#2d3a3a',
    'border-strong': '#667676',
    text: '#e5eded',
    muted: '#a3b3b3',
    danger: '#ff9c92',
    'danger-soft': '#3d1c19',
    warning: '#f2bd68',
    'warning-soft': '#392b12',
    success: '#7ad395',
    'success-soft': '#16311f',
    info: '#93bbf7',
    'info-soft': '#172a45',
    sidebar: '#0a2422',
    'sidebar-selected': '#14756c',
  },
} satisfies Record<ThemeName, Record<string, string>>;

export function applyPalette(theme: ThemeName): void {
  const { dataset, style } = document.documentElement;
  dataset.theme = style.colorScheme = theme;
  for (const [name, colour] of Object.entries(PALETTES[theme]))
    style.setProperty(`--kh-${name}`, colour);
}
