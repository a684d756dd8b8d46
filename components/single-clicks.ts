/** The second click of a double click would land on whichever button has taken the first one's place. */
export function ignoreSecondClicks(root: Element): void {
  const ignore = (event: Event): void => {
    const isRepeated = event instanceof MouseEvent && event.detail > 1;
    if (isRepeated && event.target instanceof Element && event.target.closest('button')) event.stopPropagation();
  };
  root.addEventListener('click', ignore, true);
}
