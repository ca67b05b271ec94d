// The one Harness and the one Chromium that all the pages' tests share, and the steps that they have in common.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import type { BrowserContext, Locator, Page } from 'playwright-core';
import { PATIENCE_MS, until } from '../rig/until.ts';
import { MCP_TRACKER, World } from '../rig/world.ts';
import { button, launch, removeBlur, skipWelcome } from './browser.ts';

const LOAD_MS = 3 * PATIENCE_MS;
/** With this set to a folder, the tests leave a picture of each page there, in both themes. */
const SHOTS = process.env.TEAMCELL_SHOTS;

/** Text that would run if a page took it for HTML. */
export const MARKUP = '<img src=x onerror="throw new Error(\'ran\')"><b>bold</b>';

export const world = await World.create({ patch: [MCP_TRACKER] });
skipWelcome(world);
const [first, browser] = await Promise.all([world.web(), launch()]);
export let web = first;
await web.addWorkspace(world.workspace);
const english = await openWindow('en-US');
after(() => Promise.all([browser.close(), world.close()]));

async function openWindow(locale: string): Promise<BrowserContext> {
  const context = await browser.newContext({ locale, viewport: { width: 1200, height: 880 }, reducedMotion: 'reduce' });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(removeBlur);
  return context;
}

/** Kills Harness and starts it again. It has another port, so the page takes along what it has stored. */
export async function restart(page: Page): Promise<void> {
  const remembered = await page.evaluate(() => ({ ...localStorage }));
  await page.goto('about:blank');
  await web.stop('SIGKILL');
  web = await world.web();
  await page.goto(`${web.url}/favicon.svg`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), remembered);
  await page.goto(web.link, { timeout: LOAD_MS });
}

/** Loading Harness's page costs more than most tests, so one is kept for as long as they pass. */
let kept: Page | undefined;

/** A test in the browser, which also fails if the page throws or calls out. With `locale`, it has a page of its own. */
export function scene(claim: string, play: (page: Page) => Promise<void>, locale?: string): void {
  test(claim, async () => {
    const page = (!locale && kept) || (await load(locale ? await openWindow(locale) : english));
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('request', (request) => {
      if (/^https?:(?!\/\/127\.0\.0\.1:)/.test(request.url())) errors.push(new Error(`it called ${request.url()}`));
    });
    try {
      await play(page);
      assert.deepEqual(errors, []);
      await (locale ? page.close() : leaveSettings(page));
      if (!locale) kept = page;
    } catch (error) {
      await shoot(page, `failed ${claim.slice(0, 30).replace(/\W/g, ' ')}`);
      await page.close();
      if (page === kept) kept = undefined;
      throw error;
    }
  });
}

async function load(window: BrowserContext): Promise<Page> {
  const page = await window.newPage();
  await page.goto(web.link, { timeout: LOAD_MS });
  // A test that failed may have left a prompt in the composer's place.
  await page.locator('.tc-picker').or(button(page, 'Allow once')).first().waitFor({ timeout: LOAD_MS });
  return page;
}

/** The pages remember what was open, so a test that ends on a subpage goes back from it. */
async function leaveSettings(page: Page): Promise<void> {
  await page.unrouteAll();
  for (const way of [button(dialog(page), 'Done'), button(page, 'Back')]) {
    if (await way.isVisible()) await way.click();
  }
  for (const search of await page.getByRole('tabpanel').getByRole('searchbox').all()) await search.clear();
  for (const filter of await field(page.getByRole('tabpanel'), 'Category').all())
    await filter.selectOption({ index: 0 });
  if (await button(page, 'Close').isVisible()) await button(page, 'Close').click();
}

export async function shoot(page: Page, name: string): Promise<void> {
  for (const colorScheme of SHOTS ? (['dark', 'light'] as const) : []) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction((scheme) => document.documentElement.style.colorScheme === scheme, colorScheme);
    await page.screenshot({ path: `${SHOTS}/${name}-${colorScheme}.png` });
  }
}

export const field = (scope: Locator, label: string): Locator => scope.getByLabel(label, { exact: true });
export const card = (scope: Locator, name: string): Locator => scope.getByRole('listitem', { name, exact: true });
export const openCard = (scope: Locator, name: string) => card(scope, name).getByRole('button').first().click();
/** The plugin's open dialog, as opposed to Settings. */
export const dialog = (page: Page): Locator => page.locator('dialog[open]');
export const sees = (scope: Page | Locator, text: string | RegExp) => scope.getByText(text).first().waitFor();
export const gone = (what: Locator) => what.waitFor({ state: 'detached' });
export const stored = (file: string): string => readFileSync(join(world.home, file), 'utf8');

/** Opens a shut part of a form, and returns it. */
export async function unfold(scope: Locator, title: string): Promise<Locator> {
  const fold = scope.locator('details', { has: scope.page().locator(`summary > strong:text-is("${title}")`) });
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').first().click();
  return fold;
}

export async function save(panel: Locator): Promise<void> {
  await button(panel, 'Save').click();
  await sees(panel, /^Saved$/);
}

/** Saves a draft whose original is gone or broken, as `why` says. */
export async function saveAsNew(panel: Locator, why: RegExp): Promise<void> {
  await button(panel, 'Save').click();
  await sees(panel.getByRole('status').getByRole('listitem'), why);
  await shoot(panel.page(), 'draft-lost');
  await button(panel, 'Save as new').click();
  await sees(panel, /^Saved$/);
}

export async function confirm(page: Page, verb: string): Promise<void> {
  await button(dialog(page), verb).click();
  await gone(dialog(page));
}

export async function upload(opener: Locator, path: string): Promise<void> {
  const [chooser] = await Promise.all([opener.page().waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(path);
}

/** Waits until the list items in `scope` are exactly those named. */
export async function lists(scope: Locator, names: string[]): Promise<void> {
  const shown = () => scope.locator('li[aria-label]').evaluateAll((items) => items.map((item) => item.ariaLabel));
  await until(`the list to be ${names}`, async () => isDeepStrictEqual(await shown(), names));
}
