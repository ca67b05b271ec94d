// The budget of each conversation's team. The component keeps the account; this tells it of each request.

import type { Message, Route } from '../documents.ts';
import type { Payer } from '../harness/errands.ts';
import type { Spent } from '../harness/usage.ts';
import { messageOf } from '../sandbox/problem.ts';
import type { Teamcell } from '../teamcell.ts';

export interface Standing {
  budget: { tokens?: number; money?: number };
  usage: { input: number; output: number };
  cost: number;
}

class Account implements Payer {
  readonly paysTurns = true;
  /** Without a budget nothing is counted, which spares each request a sync. */
  isIdle = false;
  readonly #teamcell: Teamcell;
  readonly #conversation: string;
  /** What is not on disk yet. No request is made before it is. */
  readonly #owed: Message[] = [];

  constructor(teamcell: Teamcell, conversation: string) {
    this.#teamcell = teamcell;
    this.#conversation = conversation;
  }

  async admit(route: Route): Promise<void> {
    try {
      await this.#settle();
      this.#enter({ type: 'request', route });
    } catch (error) {
      throw new Error(`teamcell: ${messageOf(error)}. /team budget sets another, and /team off leaves the team.`);
    }
  }

  pay(route: Route, spent: Spent): void {
    if (this.isIdle) return;
    this.#owed.push({ type: 'spent', route, ...spent });
    this.#settle().catch((error) => this.#teamcell.warn(messageOf(error)));
  }

  /** Replaces the parts of the budget that are given. */
  async set(budget: Standing['budget']): Promise<Standing> {
    await this.#settle();
    return this.#teamcell.store.locked(() => this.#enter({ type: 'budget', ...budget }));
  }

  async #settle(): Promise<void> {
    if (this.#owed.length === 0) return;
    await this.#teamcell.store.locked(() => {
      for (; this.#owed[0]; this.#owed.shift()) this.#enter(this.#owed[0]);
    });
  }

  #enter(entry: Message): Standing {
    const { config, store } = this.#teamcell;
    const budget = { tokens: config.budgetTokens, money: config.budgetMoney };
    const documents = [JSON.stringify({ budget, settings: this.#teamcell.settings() }), JSON.stringify(entry)] as const;
    const standing: Standing = JSON.parse(
      store.read(({ captain }) => captain.account(this.#conversation, ...documents)),
    );
    this.isIdle = Object.keys(standing.budget).length === 0;
    return standing;
  }
}

export class Accounts {
  readonly #teamcell: Teamcell;
  readonly #accounts = new Map<string, Account>();

  constructor(teamcell: Teamcell) {
    this.#teamcell = teamcell;
  }

  of(conversation: string): Account {
    const account = this.#accounts.get(conversation) ?? new Account(this.#teamcell, conversation);
    this.#accounts.set(conversation, account);
    return account;
  }
}
