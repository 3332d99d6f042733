import type { DataSet } from '../data.ts';
import { evenly, meanScores, score, type Scores } from '../metrics.ts';
import { byServer, count, distinct, share, table } from '../report/table.ts';
import { inScratch, log, results, type Part, type Run } from '../run.ts';
import { chosenServers } from '../servers/all.ts';
import { withSession, type Page, type Server, type Session } from '../servers/server.ts';

interface Answers {
  scores: Scores[];
  /** Questions whose reply said that the search was not whole. */
  partial: number;
}

interface Row extends Scores {
  id: string;
  server: string;
  set: string;
  questions: number;
  /** Of the whole set. */
  allQuestions: number;
  partial: number;
  recall5ByStore: Record<string, number>;
}

const rows = results<Row>('recall', ({ id, set, questions }) => [id, set, questions]);

const usualServers = [
  'inked',
  'inked+minilm',
  'inked+minilm+reranker-minilm',
  'fts5',
  'fts5+stop',
  'reference',
  'reference+words',
  'libsql',
  'libsql+words',
  'memory-service',
];

/** A busy machine can make a search miss its deadline, which says nothing about the ranking. */
async function wholeSearch(session: Session, query: string, tries = 3): Promise<Page> {
  const page = await session.search(query);
  return page.partial && tries > 1 ? wholeSearch(session, query, tries - 1) : page;
}

async function saveAndAsk(
  session: Session,
  { memories, questions }: Omit<DataSet, 'name'>,
): Promise<Answers> {
  const keyOf = new Map<string, string>();
  // One server refuses a text that it already holds.
  const saved = new Map<string, string>();
  for (const { id, text } of memories) {
    const key = saved.get(text) ?? (await session.save(text));
    saved.set(text, key);
    keyOf.set(id, key);
  }
  await session.settle?.();

  const answers: Answers = { scores: [], partial: 0 };
  for (const { query, relevant } of questions) {
    const wanted = relevant.map((id) => keyOf.get(id) ?? id);
    const { keys, more, partial } = await wholeSearch(session, query);
    // No score depends on the second page once the first holds all that is wanted.
    const rest = wanted.every((key) => keys.includes(key)) ? [] : await more();
    const firstPage = Array.from({ length: 5 }, (_, at) => keys[at] ?? '');
    answers.scores.push(score([...firstPage, ...rest], wanted));
    if (partial) answers.partial++;
  }
  return answers;
}

async function measureSet(run: Run, server: Server, set: DataSet): Promise<Row> {
  const byStore = new Map<string, Answers>();
  for (const [store, asked] of Map.groupBy(set.questions, (question) => question.store)) {
    const memories = set.memories.filter((memory) => memory.store === store);
    const questions = evenly(asked, run.questionsPerStore);
    const answers = await inScratch(run, async (folder) => {
      await server.setUp?.(folder);
      return withSession(server, folder, (session) => saveAndAsk(session, { memories, questions }));
    });
    log(`${server.name}, ${set.name}, ${store}: ${share(meanScores(answers.scores).recall5)}`);
    byStore.set(store, answers);
  }
  const scores = [...byStore.values()].flatMap((answers) => answers.scores);
  return {
    id: server.id,
    server: server.name,
    set: set.name,
    questions: scores.length,
    allQuestions: set.questions.length,
    partial: [...byStore.values()].reduce((sum, { partial }) => sum + partial, 0),
    ...meanScores(scores),
    recall5ByStore: Object.fromEntries(
      [...byStore].map(([store, answers]) => [store, meanScores(answers.scores).recall5]),
    ),
  };
}

const asked = ({ questions, allQuestions }: Row): string =>
  questions < allQuestions ? `${count(questions)} of ${count(allQuestions)}` : count(questions);

const named = ({ server, partial }: Row): string =>
  partial ? `${server} (${partial} searches cut short)` : server;

const storesOf = (row: Row): string[] => Object.keys(row.recall5ByStore);

export const recall: Part = {
  async measure(run) {
    for (const server of await chosenServers(run, usualServers)) {
      for (const set of run.sets) rows.add(run, await measureSet(run, server, set));
    }
  },

  tables(run) {
    const all = rows
      .all(run)
      .sort((a, b) => a.set.localeCompare(b.set) || b.questions - a.questions || byServer(a, b));
    const byLanguage = all.filter((row) => storesOf(row).every((store) => store.length === 2));
    const languages = distinct(byLanguage.flatMap(storesOf)).sort();
    return {
      recall: table(
        ['Set', 'Server', 'Questions', 'Recall@5', 'Recall@10', 'MRR'],
        all.map((row) => [
          row.set,
          named(row),
          asked(row),
          ...[row.recall5, row.recall10, row.mrr].map(share),
        ]),
        2,
      ),
      languages: table(
        ['Server', 'Questions', ...languages],
        byLanguage.map((row) => [
          row.server,
          asked(row),
          ...languages.map((language) => share(row.recall5ByStore[language])),
        ]),
      ),
    };
  },
};
