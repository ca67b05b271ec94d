// One process for all of them, so that Harness and Chromium start once.

import './teams.ts';
import './editor.ts';
import './skills.ts';
import './roster.ts';
import './composer.ts';
import './board.ts';
import './promises.ts';
import './once.ts';
import './exits.ts';
import './whole-run.ts';
import './keyboard.ts';
import './journey.ts';
import './manners.ts';
