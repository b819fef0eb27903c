import { applyPalette } from '../../lib/palettes.ts';

/** The phone's own light or dark, unless this browser has chosen one in the panel. */
export function followTheme(): void {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  function apply(): void {
    const chosen = localStorage.getItem('theme');
    applyPalette((chosen ? chosen === 'dark' : prefersDark.matches) ? 'dark' : 'light');
  }
  prefersDark.addEventListener('change', apply);
  window.addEventListener('storage', apply);
  apply();
}
