// Two ways to work a page, so that one journey can be made in each.
import { expect } from './fixtures.ts';
import { PHONE } from './portal.ts';

const MOST_TABS = 60;

/** Which key leads towards a control, or null once it has the focus. A group of radios is one stop. */
const keyTowards = (control) =>
  control.evaluate((wanted) => {
    const focused = document.activeElement;
    if (focused === wanted) return null;
    if (wanted.type === 'radio' && wanted.name === focused.name) return 'ArrowRight';
    const isBefore = focused.compareDocumentPosition(wanted) === Node.DOCUMENT_POSITION_PRECEDING;
    return isBefore ? 'Shift+Tab' : 'Tab';
  });

/** The ring may be drawn around the box that holds a field, or on a hidden radio's label. */
const showsFocus = (control) =>
  control.evaluate((focused) => {
    const parent = focused.parentElement;
    const around = [focused, focused.nextElementSibling, parent, parent.parentElement];
    return around.filter(Boolean).some((element) => {
      const { outlineStyle, boxShadow } = getComputedStyle(element);
      return (
        outlineStyle !== 'none' ||
        (element.matches(':focus-within') && / 0px 0px 0px [1-9]/.test(boxShadow))
      );
    });
  });

async function tabTo(control) {
  await expect(control).toBeEnabled();
  for (let tabs = 0, key; (key = await keyTowards(control)); tabs += 1) {
    if (tabs === MOST_TABS) throw new Error(`The keys do not reach ${control}`);
    await control.page().keyboard.press(key);
  }
  await expect
    .configure({ soft: true })
    .poll(() => showsFocus(control), `the focus shows on ${control}`)
    .toBe(true);
  await expect(control).toBeInViewport();
  return control.page().keyboard;
}

const keyboard = {
  name: 'by keyboard alone',
  device: {},
  press: async (control) => (await tabTo(control)).press('Enter'),
  tick: async (control) => (await tabTo(control)).press('Space'),
  async type(control, text) {
    const keys = await tabTo(control);
    if ((await control.getAttribute('type')) === 'date') {
      // The browser is American, and takes the month first.
      const [year, month, day] = text.split('-');
      return keys.type(month + day + year);
    }
    await keys.press('ControlOrMeta+A');
    await keys.type(text);
  },
  /** From the list that typing has opened. */
  async pick(option) {
    await expect(option).toHaveClass(/option-active/);
    await option.page().keyboard.press('Enter');
  },
};

/** Only after checking that neither the page nor the control needs scrolling sideways. */
async function tap(control) {
  await expect(control).toBeEnabled();
  const overhang = () =>
    control.evaluate((element, width) => {
      const { left, right } = element.getBoundingClientRect();
      return Math.max(0, -left, right - width, document.documentElement.scrollWidth - width);
    }, PHONE.width);
  await expect.poll(overhang, `pixels off the screen, at ${control}`).toBe(0);
  await control.tap();
}

const finger = {
  name: 'on a phone',
  device: { viewport: PHONE, hasTouch: true, isMobile: true },
  press: tap,
  tick: tap,
  pick: tap,
  async type(control, text) {
    await tap(control);
    await control.fill(text);
  },
};

export const HANDS = [keyboard, finger];
