// Chromium on a running `dsh web`.

import { execFileSync } from 'node:child_process';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { IS_OLD } from '../rig/harness.ts';
import type { World } from '../rig/world.ts';

const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/** `CHROMIUM` names the program. By default it is `chromium` on the PATH. */
export function launch(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', LOOPBACK_ONLY] });
}

/** Marks Harness's welcome notice as read, so that it covers no page. On 0.2 that is one of `WEB_ROWS`. */
export function skipWelcome(world: World): void {
  if (IS_OLD) world.write('dsh/settings.yaml', 'ui-onboarding:\n  welcomeNoticeVersion: 2026-08-13.1\n');
}

/** Runs in the page. Without a GPU, drawing the blur behind Harness's dialogs costs more than all else. */
export function removeBlur(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body { --dsw-mask-blur: none !important }');
  document.adoptedStyleSheets = [sheet];
}

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true });

/** Opens one tab of the plugin's section in Settings, and returns its panel. */
export async function openSettings(page: Page, tab: string, names = ['Settings', 'Agent teams']): Promise<Locator> {
  for (const name of names) await button(page, name).click();
  return openTab(page, tab);
}

export async function openTab(page: Page, name: string): Promise<Locator> {
  await page.getByRole('tab', { name }).click();
  return page.getByRole('tabpanel', { name });
}
