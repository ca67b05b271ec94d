// Steps on a run's board.

import type { Locator, Page } from 'playwright-core';
import { IS_OLD } from '../rig/harness.ts';
import { call, type Step, say } from '../rig/model.ts';
import { button } from './browser.ts';
import { sees, world } from './stage.ts';
import { newConversation, send } from './talk.ts';

export const boardOf = (page: Page) => page.getByRole('region', { name: 'Role board' });
export const node = (board: Locator, name: string, state: string) => button(board, new RegExp(`^${name} ${state}`));
export const ends = (board: Locator, status: string) => sees(board.getByRole('status').first(), status);
/** When the turn ends, Harness 0.2 folds the card away and another board takes its place. */
export const turnEnds = (page: Page) => (IS_OLD ? undefined : sees(page, /^Completed in /));

export async function run(page: Page, team: string, message: string, ...then: Step[]): Promise<Locator> {
  await newConversation(page);
  await send(page, message, call('team', { preset: team, mission: message }), ...then);
  return boardOf(page);
}

/** In the background, where an approval pauses the run. */
export async function runByCommand(page: Page, team: string, message: string): Promise<Locator> {
  await newConversation(page);
  await send(page, `Hello, ${team}.`, say('Ready.'));
  await sees(page, 'Ready.');
  await turnEnds(page);
  await send(page, `/team run ${team} ${message}`);
  return boardOf(page);
}

export async function inspect(board: Locator, name: string, state: string): Promise<Locator> {
  await node(board, name, state).click();
  return board.getByRole('region', { name, exact: true });
}

export async function runOf(id: string): Promise<string> {
  return (await world.cli('runs', 'list')).runs.find(({ team }: { team: string }) => team === id).run;
}
