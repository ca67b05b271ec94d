import type { Page } from 'playwright-core';
import type { Script, Step } from '../rig/model.ts';
import { button } from './browser.ts';
import { world } from './stage.ts';

export async function newConversation(page: Page): Promise<void> {
  const blank = page.getByText('Into the Unknown').first();
  // Harness would keep a blank one anyway, and take the focus back at some later time.
  if (!(await blank.isVisible())) await button(page, 'New session').last().click();
  await blank.waitFor();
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
