import { theme, type ThemeConfig } from 'antd';
import { applyPalette, PALETTES, type ThemeName } from '../../lib/palettes.ts';
import { createStore } from '../../lib/store.ts';

const stored = (): ThemeName => (localStorage.getItem('theme') === 'dark' ? 'dark' : 'light');

export const themeName = createStore(stored());
window.addEventListener('storage', () => themeName.set(stored()));

export function chooseTheme(name: ThemeName): void {
  localStorage.setItem('theme', name);
  themeName.set(name);
}

const applyToDocument = (): void => applyPalette(themeName.get());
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
        itemHoverBg: 'transparent',
        itemSelectedBg: palette['primary-soft'],
        itemSelectedColor: palette.primary,
      },
      Table: {
        headerBg: palette.surface,
        headerColor: palette.muted,
        headerSplitColor: 'transparent',
      },
    },
  };
}
