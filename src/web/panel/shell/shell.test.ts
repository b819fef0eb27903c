import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import toast, { useToasterStore } from 'react-hot-toast';
import { afterEach, describe, expect, test } from 'vitest';
import { confirm, confirmation } from '../ui/confirm.ts';
import { mayOpen } from './access.ts';
import { TOAST_OPTIONS } from './Toasts.tsx';
import { answersTo, findableScreens } from './findable-screens.ts';
import { menuFor } from './menu.tsx';
import { PANEL_SCREENS } from './screens.ts';

describe('the paths that each role may open', () => {
  const EVERYONE = ['', 'account', 'logout'];
  const MANAGER = `team-management team-management/practitioners team-management/staff
    team-management/manager account/clinic-details`.split(/\s+/);
  const STAFF = `calendar appointments appointments/list appointments/services programmes
    programmes/requests programmes/categories video-library video-library/public
    video-library/private clients messages vouchers`.split(/\s+/);
  const PRACTITIONER_ONLY = `invoices-payments invoices-payments/client-invoices
    invoices-payments/client-payments email reports`.split(/\s+/);
  const ALL = [...EVERYONE, ...MANAGER, ...STAFF, ...PRACTITIONER_ONLY];
  const openTo = (role, standing = {}) =>
    ALL.filter((path) => mayOpen({ role, approvalStatus: 'APPROVED', ...standing }, `/${path}`));

  test('are its own and everyone’s', () => {
    expect(openTo('MANAGER')).toEqual([...EVERYONE, ...MANAGER]);
    expect(openTo('STAFF')).toEqual([...EVERYONE, ...STAFF]);
    expect(openTo('PRACTITIONER')).toEqual([...EVERYONE, ...STAFF, ...PRACTITIONER_ONLY]);
  });

  test('are only everyone’s while pending, and a manager’s clinic details', () => {
    const pending = { approvalStatus: 'PENDING' };
    expect(openTo('PRACTITIONER', pending)).toEqual(EVERYONE);
    expect(openTo('MANAGER', pending)).toEqual([...EVERYONE, 'account/clinic-details']);
  });

  test('are the account and logout until a required two-factor is set up', () => {
    expect(openTo('MANAGER', { lacksTwoFactor: true })).toEqual(['account', 'logout']);
  });

  test.each([
    ['/clients/42', true],
    ['/clientsX', false],
    ['/account/clinic-details/audit-log', false],
    ['/Account/Clinic-Details/', false],
    ['/account/clinic%2Ddetails', false],
    ['/%E0%A4%A', false],
  ])('for staff, %s: %s', (path, isOpen) => {
    expect(mayOpen({ role: 'STAFF', approvalStatus: 'APPROVED' }, path)).toBe(isOpen);
  });
});

test('a confirmation that gives no words has the default ones', () => {
  confirm({ action: () => undefined });
  expect(confirmation.get()).toMatchObject({
    title: 'Are you sure?',
    text: "You can't undo this action.",
    confirmLabel: 'Confirm',
    cancelLabel: 'Cancel',
  });
});

describe('notices', () => {
  afterEach(() => toast.remove());

  function shown() {
    let toasts;
    function Reader() {
      ({ toasts } = useToasterStore(TOAST_OPTIONS));
      return null;
    }
    renderToStaticMarkup(createElement(Reader));
    return toasts;
  }

  test('last 4 s by default, and a loading one until it is dismissed', () => {
    toast('Plain');
    toast.loading('Loading');
    expect(shown().map(({ duration }) => duration)).toEqual([Infinity, 4000]);
  });

  test('are at most 20 at once', () => {
    for (let count = 0; count < 25; count += 1) toast(`Notice ${count}`);
    expect(shown()).toHaveLength(20);
  });
});

describe('Ctrl-K', () => {
  function screensOf(role, approvalStatus = 'APPROVED') {
    const me = { role, profile: { approvalStatus } };
    return findableScreens(menuFor(me), { role, approvalStatus });
  }
  const found = (typed, ...who) =>
    screensOf(...who)
      .filter((screen) => answersTo(screen, typed))
      .map(({ label }) => label);

  test('finds every screen that is not one record’s, and nothing else', () => {
    const paths = ['MANAGER', 'PRACTITIONER'].flatMap((role) =>
      screensOf(role).map(({ path }) => path.slice(1).split('?')[0]),
    );
    const screens = Object.keys(PANEL_SCREENS).map((path) => path.replace(/\/:\w+\?$/, ''));
    expect(new Set(paths)).toEqual(new Set(screens.filter((path) => !path.includes(':'))));
  });

  test('finds them by the starts of their words, for those who may open them', () => {
    expect(found('templ', 'STAFF')).toEqual(['Form templates']);
    expect(found('cash up', 'PRACTITIONER')).toEqual(['Cash-up']);
    expect(found('al', 'PRACTITIONER')).toEqual([]);
    expect(found('', 'MANAGER', 'PENDING')).toEqual(['Dashboard', 'Account', 'Clinic details']);
  });
});
