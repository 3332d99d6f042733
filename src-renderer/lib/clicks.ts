/**
 * A double-click on a button is one click. The first often takes its item away, and the second
 * would hit whatever has moved under the pointer.
 */
export function shieldDoubleClicks(): void {
  let beganOnButton = false;
  window.addEventListener(
    'click',
    (event) => {
      if (event.detail <= 1) {
        beganOnButton = event.target instanceof Element && !!event.target.closest('button');
      } else if (beganOnButton) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    },
    { capture: true },
  );
}
