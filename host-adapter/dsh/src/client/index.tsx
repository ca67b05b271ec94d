// The browser half of the plugin: puts the pages into Harness's slots.

import boardStyles from './board/board.css';

import { TeamCommand } from './board/TeamCommand.tsx';
import { CallCard, TurnBoards } from './board/TurnBoards.tsx';
import composerStyles from './composer/composer.css';
import { QuickPrompts } from './composer/QuickPrompts.tsx';
import { TeamPicker } from './composer/TeamPicker.tsx';
import graphStyles from './graph/graph.css';
import { type ClientContext, connect, places, SERVICES } from './harness.ts';
import baseStyles from './kit/base.css';
import controlStyles from './kit/controls.css';
import { ignoreRepeats } from './kit/repeats.ts';
import surfaceStyles from './kit/surfaces.css';
import { Settings } from './Settings.tsx';
import settingsStyles from './settings.css';
import { SECTION } from './text/common.ts';

const STYLES = [baseStyles, surfaceStyles, controlStyles, graphStyles, settingsStyles, composerStyles, boardStyles];

export const inject = SERVICES;

export function apply(ctx: ClientContext): void {
  const harness = connect(ctx);
  const place = places(ctx, harness);
  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement('style'));
    style.textContent = STYLES.join('\n');
    return () => style.remove();
  });
  ctx.effect(ignoreRepeats);
  place.settings(() => SECTION[harness.language()], Settings);
  place.inComposer(TeamPicker);
  place.aboveComposer(QuickPrompts);
  place.afterFoldedTurn(TurnBoards);
  place.command('team', TeamCommand);
  // The tool's name is in the plugin's config. Where the plugin cannot be reached, Harness's own card is the better one.
  harness.call('run.tools', {}).then((tools) => {
    for (const tool of tools) place.card(tool, CallCard);
  }, console.warn);
}
