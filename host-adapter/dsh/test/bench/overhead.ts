// What the plugin adds to Harness's start and to a model request, in milliseconds. Build with a release CLI first.
// Usage: node test/bench/overhead.ts [ROUNDS [PART OF A ROW'S NAME]]
//
// Each round starts three new Harnesses: one with the plugin, one without, and a control, also without. They take turns
// request by request, so that a change in the machine's load falls on all. A round's figure is the median of the
// differences. The control's figure should be zero, and shows what the method cannot tell apart.

import { setTimeout as sleep } from 'node:timers/promises';
import { fixture, World } from '../rig/world.ts';
import { SUBJECTS, storeTeams } from './subjects.ts';

const ROUNDS = Number(process.argv[2] ?? 24);
const ONLY = process.argv[3] ?? '';
const REQUESTS = 30;
/** Long enough for one Harness to finish what it does after a request, before the next is timed. */
const REST_MS = 25;
const START = "Harness's start";

interface Side {
  hasPlugin: boolean;
  world: World;
}

/** By row, then by round: each side's times, in the order of `sides`. */
const results = new Map<string, number[][][]>();

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(values.length - 1) >> 1] ?? Number.NaN) + (sorted[values.length >> 1] ?? Number.NaN)) / 2;
}

async function side(hasPlugin: boolean): Promise<Side> {
  const patch = [fixture('stopwatch'), fixture('held-tool'), { id: 'teamcell', disabled: !hasPlugin }];
  const world = await World.create({ env: { NODE_COMPILE_CACHE: '' }, patch });
  storeTeams(world);
  return { hasPlugin, world };
}

/** Each side goes first equally often. */
async function takeTurns(row: string, count: number, timers: (() => Promise<number>)[]): Promise<void> {
  const turns = timers.map((time) => ({ time, times: [] as number[] }));
  for (let done = 0; done < count; done++) {
    const first = done % turns.length;
    for (const { time, times } of [...turns.slice(first), ...turns.slice(0, first)]) {
      await sleep(REST_MS);
      times.push(await time());
    }
  }
  results.set(row, [...(results.get(row) ?? []), turns.map(({ times }) => times)]);
}

async function round(sides: Side[]): Promise<void> {
  const start = async (world: World) => Number(/ready after (\S+)/.exec((await world.headless('Hi')).stdout)?.[1]);
  const starts = sides.map(({ world }) => start.bind(null, world));
  if (START.includes(ONLY)) {
    // A profile's first start also reads its files from the disk.
    for (const start of starts) await start();
    await takeTurns(START, 1, starts);
  }
  const served = await Promise.all(sides.map(async (side) => ({ ...side, web: await side.world.web() })));
  for (const [row, open] of Object.entries(SUBJECTS).filter(([row]) => row.includes(ONLY))) {
    const subjects = await Promise.all(served.map(({ web, hasPlugin }) => open(web, hasPlugin)));
    const timers = subjects.map(({ time }) => time);
    await takeTurns(row, REQUESTS, timers);
    for (const { finish } of subjects) finish();
  }
}

for (let done = 0; done < ROUNDS; done++) {
  const sides = [await side(false), await side(true), await side(false)];
  await round(sides).finally(() => Promise.all(sides.map(({ world }) => world.close())));
}

/** The median of the rounds, and its 95% confidence interval by ranks. A round in which the machine was busy moves neither. */
function added(rounds: number[][][], side: number): string {
  const each = rounds.map((times) => median(times[side]?.map((ms, at) => ms - (times[0]?.[at] ?? Number.NaN)) ?? []));
  const rank = Math.max(1, Math.floor(each.length / 2 - 0.98 * Math.sqrt(each.length)));
  const [low, high] = [rank - 1, -rank].map((at) =>
    each
      .toSorted((a, b) => a - b)
      .at(at)
      ?.toFixed(2),
  );
  return `${median(each).toFixed(2)} (${low} to ${high})`;
}

const table = [...results].map(([row, rounds]) => {
  const without = median(rounds.flatMap(([plain = []]) => plain)).toFixed(2);
  return [row, { without, 'added by the plugin': added(rounds, 1), control: added(rounds, 2) }];
});
console.table(Object.fromEntries(table));
