import { setTimeout as sleep } from 'node:timers/promises';

/** Lower it while working on a test that fails. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** Waits until `probe` gives something truthy, and returns it. */
export async function until<T>(what: string, probe: () => T | Promise<T>): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 20; Date.now() < deadline; pause = Math.min(pause * 1.5, 300)) {
    const found = await probe();
    if (found) return found as NonNullable<Exclude<T, false>>;
    await sleep(pause);
  }
  throw new Error(`gave up waiting for ${what}`);
}
