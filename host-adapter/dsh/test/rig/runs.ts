import { until } from './until.ts';
import type { World } from './world.ts';

/** A world's runs, as the CLI reads them from their journals. */
export function runsOf(world: World) {
  const show = (run: string) => world.cli('runs', 'show', run);
  const reaches = (run: string, status: string) =>
    until(`run ${run} to be ${status}`, async () => (await show(run)).status === status);
  return { show, reaches };
}
