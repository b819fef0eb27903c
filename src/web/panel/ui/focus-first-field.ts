/** `autoFocus` comes too early: a dialog is not yet in the page, and then takes the focus itself. */
export function focusFirstField(form: HTMLElement | null): void {
  requestAnimationFrame(() => {
    if (form?.querySelector(':focus:not([type=radio])')) return;
    form
      ?.querySelector<HTMLElement>('input:enabled:not([type=radio]), textarea')
      ?.focus({ preventScroll: true });
  });
}
