// What holds for every page: language, theme, keyboard, waiting, failing, and who may call.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Route } from 'playwright-core';
import { IS_OLD } from '../rig/harness.ts';
import { FOR_RUNS, lacking } from '../rig/lesser.ts';
import { call } from '../rig/model.ts';
import { gate, storeTeam } from '../rig/teams.ts';
import { button, openSettings, openTab } from './browser.ts';
import { card, dialog, gone, openCard, restart, scene, sees, shoot, web, world } from './stage.ts';
import { send } from './talk.ts';

scene(
  "the pages follow Harness's language and theme",
  async (page) => {
    storeTeam(world, 'zh', [{ name: '撰稿' }, { name: '校对', needs: ['撰稿'] }], { name: '文档小组' });
    await send(page, '写一份发布说明', call('team', { preset: 'zh', mission: '写一份发布说明' }));
    await sees(page.getByRole('region', { name: '角色看板' }), '2 / 2 个角色');
    await shoot(page, 'zh-board');

    const panel = await openSettings(page, '团队', ['设置', '智能体团队']);
    await button(panel, '新建团队').waitFor();
    await card(panel, '标准研发').waitFor();
    await shoot(page, 'zh-teams');
    await openCard(panel, '标准研发');
    await sees(panel, '系统提示词');
    await shoot(page, 'zh-editor');
    await sees(await openTab(page, '技能'), '已分配给');
    await shoot(page, 'zh-skills');
    const audit = await openTab(page, '审计');
    await sees(audit, '不受约束的部分');
    await shoot(page, 'zh-audit');

    const brightness = async (colorScheme: 'light' | 'dark') => {
      await page.emulateMedia({ colorScheme });
      await page.waitForFunction((scheme) => document.documentElement.style.colorScheme === scheme, colorScheme);
      return audit.evaluate((element) => Number(/\d+/.exec(getComputedStyle(element).color)));
    };
    assert.ok((await brightness('dark')) > 200 && (await brightness('light')) < 50);
  },
  'zh-CN',
);

scene('tabs and dialogs work by keyboard, and Escape closes only the dialog', async (page) => {
  await openSettings(page, 'Teams');
  await page.keyboard.press('ArrowRight');
  const panel = page.getByRole('tabpanel', { name: 'Skills' });
  const opener = button(panel, 'Delete research');
  await opener.press('Enter');
  await sees(dialog(page), 'It cannot be deleted yet');
  await page.keyboard.press('Escape');
  await gone(dialog(page));
  assert.ok(await opener.evaluate((element) => element === document.activeElement));
});

scene('a page says that it is loading, says why it failed, and tries again', async (page) => {
  const held = gate();
  await openSettings(page, 'Roster');
  const failOnce = async (route: Route) => {
    if (!route.request().postData()?.includes('"skill.list"')) return route.fallback();
    await held.opened;
    await route.fulfill({ status: 503 });
    await page.unroute('**/teamcell/call', failOnce);
  };
  await page.route('**/teamcell/call', failOnce);
  const panel = await openTab(page, 'Skills');
  await sees(panel, 'Loading…');
  held.open();
  await sees(panel.getByRole('alert'), /503/);
  await shoot(page, 'error');
  await button(panel, 'Try again').click();
  await card(panel, 'research').waitFor();
});

test("the endpoints answer Harness's own origin and no other", async () => {
  const [path, method] = IS_OLD ? ['/teamcell/call', 'call'] : ['/api/teamcell/call', 'teamcell/call'];
  const statusFrom = async (origin: string, cookie = web.cookie) => {
    const body = JSON.stringify({ type: 'client-request', rpcId: '1', method, payload: { endpoint: 'roster.list' } });
    const headers = { 'content-type': 'application/json', origin, cookie };
    return (await fetch(web.url + path, { method: 'POST', headers, body })).status;
  };
  assert.deepEqual([await statusFrom(web.url), await statusFrom('https://elsewhere.example')], [200, 403]);
  if (!IS_OLD) assert.equal(await statusFrom(web.url, ''), 401);
});

scene('Settings says which features this Harness lacks, why, and what to use instead', async (page) => {
  await openSettings(page, 'Teams');
  assert.equal(await page.getByText('Some features are off').count(), 0);
  world.configure({ patch: lacking(FOR_RUNS) });
  await restart(page);

  const panel = await openSettings(page, 'Teams');

  await sees(page, `Runs and delegation: Harness lacks ${FOR_RUNS}`);
  await sees(page, /serverName: teamcell/);
  await card(panel, 'Standard Development').waitFor();
  await shoot(page, 'features-off');
});
