// The budget of each conversation's team. The component keeps the account; this tells it of each request.

import type { AccountEntry, Budget, Route, Account as Standing, Terms } from '#contract';
import { encode } from '../documents.ts';
import type { Payer } from '../harness/billing.ts';
import type { Spent } from '../harness/usage.ts';
import { warn } from '../log.ts';
import { messageOf } from '../sandbox/problem.ts';
import type { Parts } from '../teamcell.ts';

type Uses = Parts<'config' | 'store' | 'terms'>;

class Account implements Payer {
  readonly paysTurns = true;
  /** Without a budget nothing is counted, which spares each request a sync. */
  isIdle = false;
  readonly #parts: Uses;
  readonly #conversation: string;
  /** What is not on disk yet. No request is made before it is. */
  readonly #owed: AccountEntry[] = [];

  constructor(parts: Uses, conversation: string) {
    this.#parts = parts;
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
    this.#settle().catch((error) => warn(messageOf(error)));
  }

  /** Replaces the parts of the budget that are given. */
  async set(budget: Budget): Promise<Standing> {
    await this.#settle();
    return this.#parts.store.locked(() => this.#enter({ type: 'budget', ...budget }));
  }

  async #settle(): Promise<void> {
    if (this.#owed.length === 0) return;
    await this.#parts.store.locked(() => {
      for (; this.#owed[0]; this.#owed.shift()) this.#enter(this.#owed[0]);
    });
  }

  #enter(entry: AccountEntry): Standing {
    const { config, store } = this.#parts;
    const budget = { tokens: config.budgetTokens, money: config.budgetMoney };
    const documents = [
      encode<Terms>({ budget, settings: this.#parts.terms.settings() }),
      JSON.stringify(entry),
    ] as const;
    const standing: Standing = JSON.parse(
      store.read(({ captain }) => captain.account(this.#conversation, ...documents)),
    );
    this.isIdle = Object.keys(standing.budget).length === 0;
    return standing;
  }
}

export class Accounts {
  readonly #parts: Uses;
  readonly #accounts = new Map<string, Account>();

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  of(conversation: string): Account {
    const account = this.#accounts.get(conversation) ?? new Account(this.#parts, conversation);
    this.#accounts.set(conversation, account);
    return account;
  }
}
