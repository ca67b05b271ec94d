import { bilingual } from './bilingual.ts';

const KINDS_ZH: Record<string, string> = {
  plan: '规划',
  starts: '开始',
  route: '路由',
  switches: '切换模型',
  says: '回复',
  calls: '调用',
  result: '结果',
  error: '出错',
  failure: '请求失败',
  compacts: '压缩对话',
  hears: '收到',
  delegates: '委派',
  check: '检查',
  ends: '结束',
  revises: '返工',
  approval: '审批',
  person: '你的消息',
  asks: '提问',
  refused: '被拒绝',
  resumes: '恢复运行',
};

const STATES_ZH: Record<string, string> = {
  pass: '通过',
  revise: '要求修改',
  passed: '通过',
  'not-run': '未运行',
  asked: '待批准',
  deferred: '待批准',
  approved: '已批准',
  rejected: '已拒绝',
  completed: '已完成',
  failed: '失败',
  cancelled: '已取消',
  paused: '已暂停',
  interrupted: '已中断',
  crashed: '已崩溃',
  returned: '已退回',
  blocked: '已阻塞',
  skipped: '已跳过',
};

/** For a run's history and its transcripts. */
export const useLogText = bilingual(
  {
    run: 'The run',
    round: (number: number) => `round ${number}`,
    kind: (kind: string) => kind,
    state: (state: string) => state,
    empty: 'Nothing yet.',
    more: 'Show more',
  },
  {
    run: '本次运行',
    round: (number) => `第 ${number} 轮`,
    kind: (kind) => KINDS_ZH[kind] ?? kind,
    state: (state) => STATES_ZH[state] ?? state,
    empty: '暂无内容。',
    more: '显示更多',
  },
);
