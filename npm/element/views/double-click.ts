/** Two taps are one double tap within this time and distance. */
const doubleTap = { ms: 350, pixels: 30 };

/**
 * Makes a double click on a button count once. Its second click would act on whatever the first put
 * under the pointer, which nobody has seen yet. Buttons marked `data-repeatable` take every click.
 */
export function ignoreSecondClicks(root: EventTarget): void {
  let first: MouseEvent | undefined;
  let touched = false;
  const onPointerDown = (event: Event) =>
    (touched = (event as PointerEvent).pointerType === "touch");
  const onClick = (event: Event) => {
    const click = event as MouseEvent;
    // A click by key or by script has no count, and not every browser counts taps.
    const second =
      click.detail > 1 || (click.detail === 1 && touched && first && isNear(first, click));
    if (first && second) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = (event.target as Element).closest("button:not([data-repeatable])")
        ? click
        : undefined;
    }
  };
  root.addEventListener("pointerdown", onPointerDown, true);
  root.addEventListener("click", onClick, true);
}

function isNear(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.screenX - first.screenX, second.screenY - first.screenY);
  return second.timeStamp - first.timeStamp < doubleTap.ms && distance < doubleTap.pixels;
}
