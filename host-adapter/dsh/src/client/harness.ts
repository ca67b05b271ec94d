// All that the pages know of Harness's browser runtime, in both of its generations.

import * as primitives from '@deepseek-ai/dsh-client-ui-primitives';
import { type ComponentType, createContext, createElement, type FC, useContext } from 'react';
import type { Answer, Endpoint, Input, Output, Problem } from '../pages/protocol.ts';

export const { Button, StateDot } = primitives;

export type Icon = FC<{ size?: number; className?: string }>;

/** Harness 0.1 names an icon by its size, and 0.2 by its weight. One that it lacks is left out. */
function icon(name: string, size: 14 | 16): Icon {
  const icons = primitives as unknown as Record<string, Icon | undefined>;
  const Found = icons[`Icon${name}OutlineRegular`] ?? icons[`Icon${name}Outline${size}`];
  return (props) => Found && createElement(Found, { size, ...props });
}

export const TeamIcon = icon('AgentPreset', 16);
export const CheckIcon = icon('Check', 16);
export const ChevronDownIcon = icon('ChevronDown', 14);
export const ChevronLeftIcon = icon('ChevronLeft', 14);
export const ChevronRightIcon = icon('ChevronRight', 14);
export const ChevronUpIcon = icon('ChevronUp', 14);
export const CloseIcon = icon('Close', 16);
export const CopyIcon = icon('Copy', 16);
export const DownloadIcon = icon('Download', 16);
export const PlusIcon = icon('Plus', 16);
export const RefreshIcon = icon('Refresh', 16);
export const SearchIcon = icon('Search', 16);
export const TrashIcon = icon('Trash', 16);
export const WarningIcon = icon('Warning', 16);

export const SERVICES = ['slots', 'locale', 'connection'];

export interface ClientContext {
  connection: {
    /** Only in Harness 0.1. */
    hostDescription?: unknown;
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: unknown,
      ): Promise<{ ok: true; value: unknown } | { ok: false; error: Problem }>;
    };
  };
  locale: { getLocale(): { active: string }; subscribe(listener: () => void): () => void };
  slots: {
    inject(slot: string, register: () => unknown): void;
    register(options: { name: string } & Record<string, unknown>, component: unknown): unknown;
  };
  effect(start: () => () => void): void;
}

/** One provider in Harness's model catalog. */
export interface Provider {
  id: string;
  name: string;
  models: { id: string; name: string; reasoning?: { efforts: { id: string; name: string }[] } }[];
}

export type Call = <E extends Endpoint>(endpoint: E, input: Input<E>, once?: string) => Promise<Output<E>>;

export interface Harness {
  /** Calls the plugin, and rejects with a `Problem`. */
  call: Call;
  providers(): Promise<Provider[]>;
  language(): 'en' | 'zh';
  /** Tells of a change of language. */
  subscribe(listener: () => void): () => void;
}

const isGeneration01 = (connection: ClientContext['connection']) => connection.hostDescription !== undefined;

export function connect({ connection, locale }: ClientContext): Harness {
  const isOld = isGeneration01(connection);
  async function ask<T>(channel: string, endpoint: string, input: unknown): Promise<T> {
    const result = await connection.rpc.call(channel, endpoint, input);
    if (!result.ok) throw result.error;
    return result.value as T;
  }

  return {
    async call<E extends Endpoint>(endpoint: E, input: Input<E>, once?: string): Promise<Output<E>> {
      const [channel, method] = isOld ? ['/teamcell', 'call'] : ['/api', 'teamcell/call'];
      const answer = await ask<Answer<Output<E>>>(channel, method, { endpoint, input, once }).catch((error) => {
        throw { code: 'unanswered', message: problemOf(error).message };
      });
      if ('problem' in answer) throw answer.problem;
      return answer.value as Output<E>;
    },
    async providers() {
      const [method, payload] = isOld ? ['llm.models', {}] : ['session/modelCatalog', { args: {} }];
      return (await ask<{ groups: Provider[] }>('/api', method, payload)).groups;
    },
    language: () => (locale.getLocale().active === 'zh' ? 'zh' : 'en'),
    subscribe: (listener) => locale.subscribe(listener),
  };
}

/** A refusal as it is, and anything else that was thrown, such as a lost connection, in the same shape. */
export function problemOf(thrown: unknown): Problem {
  const { code, message } = thrown as Partial<Problem>;
  return { code: typeof code === 'string' ? code : 'failed', message: message ?? String(thrown) };
}

const HarnessContext = createContext<Harness | undefined>(undefined);

export function useHarness(): Harness {
  const harness = useContext(HarnessContext);
  if (!harness) throw new Error('a page was rendered outside its slot');
  return harness;
}

export interface SettingsProps {
  /** The one that is open. */
  conversation: string | undefined;
}

export interface ComposerProps {
  conversation: string;
  isSubagent: boolean;
  isRunning: boolean;
  isBlank: boolean;
  /** Changes when something is added to the conversation. */
  news: unknown;
  /** A slash command is on its way. In Harness 0.2 it adds nothing that `news` would show. */
  isSending: boolean;
  draft: string;
  setDraft(text: string): void;
}

export interface CardProps {
  conversation: string;
  call: string;
  /** Once the call has returned. */
  result?: { text: string; isError: boolean };
}

export interface CommandProps {
  conversation: string;
  /** What followed the command's name. */
  line: string;
  result: CardProps['result'];
}

export interface TurnProps {
  conversation: string;
  turn: number;
}

type Hook<State> = <T>(select: (state: State) => T) => T;

interface Sessions {
  current?: string;
  byId: Record<string, { id: string; retainedBy?: { mainView?: number } }>;
}

/** What Harness passes to a slot. Each slot gets a part of it. */
interface SlotProps {
  sessionId: string;
  callId: string;
  turn: { turn: number };
  node: { args: string | null; outcome: { kind: string; text?: string } | null };
  block: { content?: { text?: string }[]; isError?: boolean };
  useSessions: Hook<Sessions>;
  useSession: Hook<{ running: boolean; blank: boolean; nodes?: unknown; subagent: object | null }>;
  useInput: Hook<{ draft: string; phase: string }>;
  inputActions: { setDraft(text: string): void };
}

function useSettingsProps({ useSessions }: SlotProps): SettingsProps {
  const inView = ({ byId }: Sessions) => Object.values(byId).find(({ retainedBy }) => retainedBy?.mainView)?.id;
  return { conversation: useSessions((sessions) => sessions.current ?? inView(sessions)) };
}

function useComposerProps({ sessionId, useSession, useInput, inputActions }: SlotProps): ComposerProps {
  const session = useSession((session) => session);
  return {
    conversation: sessionId,
    isSubagent: Boolean(session.subagent),
    isRunning: session.running,
    isBlank: session.blank,
    news: session.running || (session.nodes ?? session),
    isSending: useInput(({ phase }) => phase === 'submitting'),
    draft: useInput(({ draft }) => draft),
    setDraft: (text) => inputActions.setDraft(text),
  };
}

function useCardProps({ sessionId, callId, block: { content, isError = false } }: SlotProps): CardProps {
  const result = content && { text: content.map((part) => part.text ?? '').join('\n'), isError };
  return { conversation: sessionId, call: callId, result };
}

function useCommandProps({ sessionId, node: { args, outcome } }: SlotProps): CommandProps {
  const result = outcome ? { text: outcome.text ?? '', isError: outcome.kind !== 'success' } : undefined;
  return { conversation: sessionId, line: args?.trim() ?? '', result };
}

const useTurnProps = ({ sessionId, turn }: SlotProps): TurnProps => ({ conversation: sessionId, turn: turn.turn });

/** The places in Harness's window that take a page. */
export function places({ connection, slots }: ClientContext, harness: Harness) {
  function fill<Props extends object>(
    name: string,
    options: object,
    useProps: (given: SlotProps) => Props,
    Page: ComponentType<Props>,
  ) {
    const Filled = (given: SlotProps) =>
      createElement(HarnessContext.Provider, { value: harness }, createElement(Page, useProps(given)));
    slots.inject(name, () => slots.register({ name, ...options }, Filled));
  }

  const id = 'teamcell';
  return {
    settings: (label: () => string, Page: FC<SettingsProps>) =>
      fill('settings.section', { id, order: 30, label }, useSettingsProps, Page),
    inComposer: (Page: FC<ComposerProps>) => fill('conversation.input.left', { id }, useComposerProps, Page),
    aboveComposer: (Page: FC<ComposerProps>) => fill('conversation.input.dock', { id }, useComposerProps, Page),
    card: (tool: string, Page: FC<CardProps>) => fill('tool.call.toolview', { key: tool }, useCardProps, Page),
    command: (name: string, Page: FC<CommandProps>) =>
      fill('conversation.chat.commandview', { key: name }, useCommandProps, Page),
    /** Where Harness folds a finished turn's cards away, as 0.2 does, the place after that turn. */
    afterFoldedTurn(Page: FC<TurnProps>) {
      if (!isGeneration01(connection)) fill('conversation.chat.turnTail', { id }, useTurnProps, Page);
    },
  };
}
