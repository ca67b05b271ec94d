/**
 * By the second click of a double click, or the next beat of a held key, another button may have taken the place of the
 * one that was meant. Returns what undoes this.
 */
export function ignoreRepeats(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const isOurs = ({ target }: Event) => target instanceof Element && target.closest('.tc button') !== null;
  function ignore(event: Event) {
    event.preventDefault();
    event.stopPropagation();
  }

  let beganOnOurs = false;
  const onClick = (event: MouseEvent) => {
    if (event.detail <= 1) beganOnOurs = isOurs(event);
    else if (beganOnOurs) ignore(event);
  };
  const onKey = (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && isOurs(event) && ignore(event);
  document.addEventListener('click', onClick, options);
  document.addEventListener('keydown', onKey, options);
  return () => listening.abort();
}
