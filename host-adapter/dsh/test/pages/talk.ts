import type { Page } from 'playwright-core';
import type { Script, Step } from '../rig/model.ts';
import { button } from './browser.ts';
import { sees, world } from './stage.ts';

export async function newConversation(page: Page): Promise<void> {
  await button(page, 'New session').last().click();
  await sees(page, 'Into the Unknown');
}

/** Types a message and sends it. The lead's model answers it with `steps`. */
export async function send(page: Page, message: string, ...steps: Step[]): Promise<Script> {
  const script = world.model.on(
    (request) => request.user.includes(message) && request.tools.includes('get_team_preset'),
    ...steps,
  );
  await page.getByRole('textbox').last().fill(message);
  await page.keyboard.press('Enter');
  return script;
}
