import type { Note } from '#contract';

let lastWarning = '';

/** Harness shows no plugin's log by default, so diagnostics go to its standard error. */
export function warn(text: string): void {
  if (text !== lastWarning) process.stderr.write(`teamcell: ${text.replace(/\p{Cc}+/gu, ' ')}\n`);
  lastWarning = text;
}

export function tell(notes: Note[]): void {
  for (const { warning, text } of notes) if (warning) warn(text);
}
