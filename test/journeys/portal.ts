export const PHONE = { width: 390, height: 800 };

/** Opens a path below /portal on a phone, as someone from `portalClient`. */
export async function openPortalAs(page, { accessToken, refreshToken }, path = '/') {
  await page.setViewportSize(PHONE);
  await page.goto('/icon.svg');
  await page.evaluate((tokens) => Object.assign(localStorage, tokens) && null, {
    'portal-access': accessToken,
    'portal-refresh': refreshToken,
  });
  await page.goto(`/portal${path}`);
}
