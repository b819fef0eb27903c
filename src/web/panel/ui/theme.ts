import { theme, type ThemeConfig } from 'antd';
import { createStore } from '../../lib/store.ts';

export type ThemeName = 'light' | 'dark';

const stored = (): ThemeName => (localStorage.getItem('theme') === 'dark' ? 'dark' : 'light');

export const themeName = createStore(stored());
window.addEventListener('storage', () => themeName.set(stored()));

export function chooseTheme(name: ThemeName): void {
  localStorage.setItem('theme', name);
  themeName.set(name);
}

/** Each is also a CSS variable, as --kh-surface. Every text colour meets WCAG AA on every ground. */
const PALETTES = {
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

function applyToDocument(): void {
  const { dataset, style } = document.documentElement;
  dataset.theme = style.colorScheme = themeName.get();
  for (const [name, colour] of Object.entries(PALETTES[themeName.get()]))
    style.setProperty(`--kh-${name}`, colour);
}
themeName.subscribe(applyToDocument);
applyToDocument();

export function antTheme(name: ThemeName): ThemeConfig {
  const palette = PALETTES[name];
  const derive = name === 'dark' ? theme.darkAlgorithm : theme.defaultAlgorithm;
  const colours = {
    colorPrimary: palette.primary,
    colorPrimaryHover: palette['primary-strong'],
    colorPrimaryActive: palette['primary-strong'],
    colorPrimaryBorder: palette.primary,
    colorPrimaryBg: palette['primary-soft'],
    colorPrimaryBgHover: palette['primary-soft'],
    colorLink: palette.primary,
    colorLinkHover: palette['primary-strong'],
    colorLinkActive: palette['primary-strong'],
    colorError: palette.danger,
    colorErrorHover: palette.danger,
    colorErrorText: palette.danger,
    colorErrorBg: palette['danger-soft'],
    colorWarning: palette.warning,
    colorWarningText: palette.warning,
    colorWarningBg: palette['warning-soft'],
    colorSuccess: palette.success,
    colorSuccessText: palette.success,
    colorSuccessBg: palette['success-soft'],
    colorInfo: palette.info,
    colorInfoBg: palette['info-soft'],
    colorText: palette.text,
    colorTextSecondary: palette.muted,
    colorTextTertiary: palette.muted,
    colorBgLayout: palette.page,
    colorBgContainer: palette.surface,
    colorBgElevated: palette.raised,
    colorBorder: palette['border-strong'],
    colorBorderSecondary: palette.border,
  };
  const onPrimary = palette['on-primary'];

  return {
    // After Ant Design's own derivation, which would dim these below the contrast they need.
    algorithm: (seed) => ({ ...derive(seed), ...colours }),
    token: {
      colorPrimary: palette.primary,
      colorError: palette.danger,
      colorWarning: palette.warning,
      colorSuccess: palette.success,
      colorInfo: palette.info,
      colorTextPlaceholder: palette.muted,
      fontFamily: "'Inter Variable', system-ui, sans-serif",
      controlHeight: 34,
      motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    },
    components: {
      Button: {
        primaryColor: onPrimary,
        dangerColor: onPrimary,
        primaryShadow: 'none',
        dangerShadow: 'none',
        defaultShadow: 'none',
        fontWeight: 500,
      },
      Checkbox: { colorWhite: onPrimary },
      Radio: { buttonSolidCheckedColor: onPrimary },
      Form: { itemMarginBottom: 16, verticalLabelPadding: '0 0 4px' },
      Layout: {
        siderBg: palette.sidebar,
        headerBg: palette.surface,
        headerHeight: 52,
        headerPadding: '0 16px',
      },
      Menu: {
        darkItemBg: palette.sidebar,
        darkSubMenuItemBg: palette.sidebar,
        darkPopupBg: palette.sidebar,
        darkItemColor: '#c4dbd8',
        darkItemSelectedBg: palette['sidebar-selected'],
        darkDangerItemColor: '#ffb0a8',
        darkDangerItemHoverColor: '#ffd0cb',
        collapsedIconSize: 18,
        itemHeight: 38,
      },
      Segmented: {
        trackBg: palette.sunken,
        itemColor: palette.muted,
        itemSelectedBg: palette['primary-soft'],
      },
      Table: {
        headerBg: palette.surface,
        headerColor: palette.muted,
        headerSplitColor: 'transparent',
      },
    },
  };
}
