// Measures team search in the real pages: the time from a keystroke to the frame that shows its answer.
// Usage: node test/bench/search.ts [TEAMS]

import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { button, launch, openSettings, skipWelcome } from '../pages/browser.ts';
import { World } from '../rig/world.ts';

const TEAMS = Number(process.argv[2] ?? 1000);
const ROUNDS = 5;
/** A fast typist. */
const KEY_GAP_MS = 150;
/** Each key changes the count of matches, by which its answer is recognised. */
const KEYS = ['4', '2', '7', 'Backspace', 'Backspace', 'Backspace'];
const TOPICS = ['billing', 'search', 'mobile', 'security', 'docs', '数据平台', 'release', 'support'];

function team(number: number): object {
  const topic = TOPICS[number % TOPICS.length];
  const role = (name: string) => ({ name, description: `The ${name}.`, prompt: `You work on ${topic}. `.repeat(40) });
  return {
    name: `${topic} crew ${number}`,
    description: `Plans, builds and reviews changes to ${topic}.`,
    metadata: {
      summary: `Looks after ${topic}.`,
      tags: [topic, 'crew'],
      quickPrompts: [`Review the ${topic} backlog.`],
    },
    captain: role('lead'),
    members: ['planner', 'builder', 'reviewer'].map(role),
  };
}

/** Runs in the page. */
function nextAnswer(input: HTMLElement): { ms: Promise<number> } {
  const { promise, resolve } = Promise.withResolvers<number>();
  input.addEventListener(
    'keydown',
    ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        // A task that is queued from a frame's callback runs after that frame's layout and paint.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(input.nextElementSibling as Node, { childList: true, characterData: true, subtree: true });
    },
    { once: true },
  );
  return { ms: promise };
}

async function measure(place: string, scope: Locator): Promise<void> {
  const search = scope.getByRole('searchbox');
  await scope.getByText(/^\d+ of \d+$/).waitFor();
  await search.focus();
  const input = await search.elementHandle();
  const times: number[] = [];
  for (const key of Array.from({ length: ROUNDS }, () => KEYS).flat()) {
    await sleep(KEY_GAP_MS);
    const answer = await input?.evaluateHandle(nextAnswer);
    await scope.page().keyboard.press(key);
    times.push((await answer?.evaluate(({ ms }) => ms)) ?? Number.NaN);
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => `${times[Math.ceil(share * times.length) - 1]?.toFixed(0)} ms`;
  console.log(`${place}: ${times.length} keystrokes, median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
}

const world = await World.create();
const browser = await launch();
try {
  skipWelcome(world);
  for (let number = 0; number < TEAMS; number++) world.write(`home/teams/crew-${number}.yaml`, team(number));
  const web = await world.web();
  await web.addWorkspace(world.workspace);
  const page = await browser.newPage({ locale: 'en-US' });
  page.setDefaultTimeout(120_000);
  await page.goto(web.link);
  console.log(`${TEAMS} teams; ${cpus().length} × ${cpus()[0]?.model}; load ${loadavg()[0]?.toFixed(1)}`);

  const panel = await openSettings(page, 'Teams');
  await measure('Settings', panel);
  await button(page, 'Close').click();
  await button(page, 'Team: No team').click();
  await measure('Composer', page.getByRole('dialog', { name: 'Choose a team' }));
} finally {
  await Promise.all([browser.close(), world.close()]);
}
