// Replies of the plugin that come late, or never.

import type { Page, Route } from 'playwright-core';
import { gate } from '../rig/teams.ts';

/** Lets the first call whose body holds all of `words` through, and hands its reply to `deliver`. */
async function meddle(
  page: Page,
  words: string[],
  deliver: (route: Route, pass: () => Promise<void>) => Promise<void>,
) {
  let isTaken = false;
  await page.route('**/teamcell/call', async (route) => {
    if (isTaken || !words.every((word) => route.request().postData()?.includes(`"${word}"`))) return route.fallback();
    isTaken = true;
    const response = await route.fetch();
    await deliver(route, () => route.fulfill({ response }));
  });
}

/** The reply waits until the returned function is called. */
export async function holdReply(page: Page, ...words: string[]): Promise<() => Promise<void>> {
  const [held, delivered] = [gate(), gate()];
  await meddle(page, words, (_, pass) => held.opened.then(pass).then(delivered.open));
  return () => {
    held.open();
    return delivered.opened;
  };
}

/** The call takes effect, and the page is not told. */
export const loseReply = (page: Page, ...words: string[]) => meddle(page, words, (route) => route.abort());
