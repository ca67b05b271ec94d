import { getSystemErrorMap } from 'node:util';

/** Why something was not done. The component's problems and the host's own have this one shape. */
export class Problem extends Error {
  /** Whether the input was wrong or the operation was refused. */
  readonly kind: 'invalid' | 'refused';
  /** Stable, such as `unknown-team`. */
  readonly code: string;

  constructor(kind: Problem['kind'], code: string, message: string) {
    super(message);
    this.kind = kind;
    this.code = code;
  }
}

/** What the system said comes in words, without its code or the name of the call. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, path } = error as NodeJS.ErrnoException;
  const words = typeof errno === 'number' && path && getSystemErrorMap().get(errno)?.[1];
  return words ? `${path}: ${words}` : error.message;
}
