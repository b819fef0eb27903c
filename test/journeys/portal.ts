export const PHONE = { width: 390, height: 800 };

export async function keepPortalTokens(page, { accessToken, refreshToken }) {
  await page.goto('/icon.svg');
  await page.evaluate((tokens) => Object.assign(localStorage, tokens) && null, {
    'portal-access': accessToken,
    'portal-refresh': refreshToken,
  });
}

/** Opens a path below /portal on a phone, as someone from `portalClient`. */
export async function openPortalAs(page, client, path = '/') {
  await page.setViewportSize(PHONE);
  await keepPortalTokens(page, client);
  await page.goto(`/portal${path}`);
}
