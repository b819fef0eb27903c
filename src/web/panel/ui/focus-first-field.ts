const FIELD = ':is(input:not([type=radio]), textarea)';

/** `autoFocus` comes too early: a dialog is not yet in the page, and then takes the focus itself. */
export function focusFirstField(form: HTMLElement | null): void {
  requestAnimationFrame(() => {
    if (form?.querySelector(`${FIELD}:focus`)) return;
    form?.querySelector<HTMLElement>(`${FIELD}:enabled`)?.focus({ preventScroll: true });
  });
}
