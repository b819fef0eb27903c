type Signs = [sign: RegExp, name: string][];

// Most browsers also claim to be those further down, so the first match is the answer.
const BROWSERS: Signs = [
  [/Edg(e|A|iOS)?\//, 'Edge'],
  [/OPR\//, 'Opera'],
  [/SamsungBrowser\//, 'Samsung Internet'],
  [/(Firefox|FxiOS)\//, 'Firefox'],
  [/(Chrome|Chromium|CriOS)\//, 'Chrome'],
  [/Safari\//, 'Safari'],
];
const SYSTEMS: Signs = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/CrOS/, 'ChromeOS'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'Mac'],
  [/Linux/, 'Linux'],
];

/** Enough for a person to tell their own devices apart, such as "Firefox on Windows". */
export function deviceName(userAgent: string): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (signs) => signs.find(([sign]) => sign.test(userAgent))?.[1],
  );
  return [browser ?? 'Another program', system].filter(Boolean).join(' on ');
}
