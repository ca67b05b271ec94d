import type { RoleView, Usage } from '#contract';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

/** `12.3K`, or `~12.3K` where a provider reported no usage. */
export function tokens({ input, output, estimated }: Usage): string {
  return (estimated ? '~' : '') + COMPACT.format(input + output);
}

/** `0:07`, `12:40`, `1:02:03`. */
export function clock(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const two = (count: number) => String(Math.floor(count) % 60).padStart(2, '0');
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** The time that a role has spent working, up to `now`. */
export function worked({ attempts }: RoleView, now: number): number {
  return attempts.reduce((sum, { startedAt, endedAt }) => sum + (endedAt ?? now) - startedAt, 0);
}

/** `0.0412`, or `≥ 0.0412` where some requests have no price. Prices are in whatever currency the operator wrote them. */
export function money({ cost, costIsPartial }: Pick<RoleView, 'cost' | 'costIsPartial'>): string {
  return cost === null ? '' : `${costIsPartial ? '≥ ' : ''}${cost.toFixed(4)}`;
}
