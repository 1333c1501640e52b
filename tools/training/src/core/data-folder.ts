import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BodyFormat, Message } from '@threadsense/messages';
import { readJsonLines } from '@threadsense/workspace';
import { labelsFolder } from './folders.js';
import type { Row } from './row.js';
import { unseenCheck } from './test-texts.js';

export const streamNames = ['github-rust', 'github-secp256k1', 'jira-titanium', 'mail-r-devel', 'forum-urho3d'];
/** What the code detector and the spelling model learn from. github-secp256k1 stays unseen, to check them on. */
export const preparationStreams = ['github-rust', 'jira-titanium', 'forum-urho3d', 'mail-r-devel'];

/** Whole threads drawn at random, so their label shares are those of real traffic. */
export const threadsCorpus = 'threads/model-labelled';
/** Messages that were picked for labelling because they looked like a rare case. */
export const pickedCorpus = 'threads/picked';

type LabelsByKey = Readonly<Record<string, string | string[] | undefined>>;

const asList = (labels: unknown): string[] => (labels === undefined ? [] : ([labels].flat() as string[]));

/**
 * Some corpora join a message's lines, and a quotation at its start would then hide the answer after it. Test texts stay
 * as they are, since that is how `threadsense evaluate` reads them.
 */
const unquoted = (text: string): string => (text.trimEnd().includes('\n') ? text : text.replace(/^[\s>]*>/, ''));

/** The corpora and streams. Their terms forbid committing them, so they are read from a folder. */
export class DataFolder {
  private readonly streams = new Map<string, Row[]>();
  private unseen?: (row: Row) => boolean;

  constructor(readonly path: string) {}

  /** One part of a corpus such as `sentiment/github-novielli`. A row with a title is an opener. */
  corpus(name: string, part = 'train', format: BodyFormat = 'markdown'): Row[] {
    return this.lines(name, part).map((raw) => {
      const { id, text, body, title, thread, project, features } = raw as Record<string, string | undefined>;
      const written = text ?? body ?? '';
      return {
        id: String(id),
        corpus: name,
        source: { body: part === 'test' ? written : unquoted(written), format, title },
        context: { place: title ? 'opener' : 'response', account: features as Message['account'] },
        labels: asList(raw.labels ?? raw.label),
        group: thread,
        project,
        raw,
      };
    });
  }

  /** The labelled real threads, with the labels of one annotator. */
  threads(key: string, part = 'train'): Row[] {
    return rowsOf(this.lines<Message>(threadsCorpus, part), threadsCorpus).flatMap((row) =>
      labelled(row, row.raw.labels as LabelsByKey | undefined, key),
    );
  }

  /** Stream messages that a file in tools/training/labels has labels for. */
  modelLabelled(key: string, file = 'threads.jsonl'): Row[] {
    const lines = readJsonLines<{ stream: string; id: string; sample: string; labels: LabelsByKey }>(
      join(labelsFolder, file),
    );
    return streamNames.flatMap((stream) => {
      const byId = new Map(lines.filter((line) => line.stream === stream).map((line) => [line.id, line]));
      return this.stream(stream).flatMap((row) => {
        const line = byId.get(row.id);
        const corpus = line?.sample === 'random' ? threadsCorpus : pickedCorpus;
        return line ? labelled({ ...row, corpus }, line.labels, key) : [];
      });
    });
  }

  /** Every message of a stream, without labels. `raw` is the Message. */
  stream(name: string): Row[] {
    let rows = this.streams.get(name);
    if (!rows) {
      rows = rowsOf(readJsonLines<Message>(join(this.path, 'streams', name, 'messages.jsonl.gz')), `streams/${name}`);
      this.streams.set(name, rows);
    }
    return rows;
  }

  /** Leaves out the test threads, and every text that is in the test part of any corpus. */
  withoutTestTexts(rows: readonly Row[]): Row[] {
    if (!this.unseen) {
      const corpora = join(this.path, 'corpora');
      const threads = new Set(this.lines(threadsCorpus, 'test').map(({ thread }) => thread));
      const sources = readdirSync(corpora, { withFileTypes: true })
        .filter((task) => task.isDirectory())
        .flatMap((task) => readdirSync(join(corpora, task.name)).map((name) => `${task.name}/${name}`))
        .filter((name) => existsSync(join(corpora, name, 'test.jsonl.gz')))
        .flatMap((name) => this.corpus(name, 'test').map((row) => row.source));
      const isUnseen = unseenCheck(sources);
      this.unseen = (row) => !threads.has(row.group) && isUnseen(row.source);
    }
    return rows.filter(this.unseen);
  }

  private lines<Line = Record<string, unknown>>(name: string, part: string): Line[] {
    return readJsonLines<Line>(join(this.path, 'corpora', name, `${part}.jsonl.gz`));
  }
}

function labelled(row: Row, labels: LabelsByKey | undefined, key: string): Row[] {
  return labels?.[key] === undefined ? [] : [{ ...row, labels: asList(labels[key]) }];
}

function rowsOf(messages: readonly Message[], corpus: string): Row[] {
  const openers = new Map(messages.filter(({ id, thread }) => id === thread).map(({ id, author }) => [id, author]));
  return messages.map((message) => {
    const { id, thread, project, author, body, format, title, channel, role, account, severity } = message;
    const place = id === thread ? 'opener' : openers.get(thread) === author ? 'follow-up' : 'response';
    const source = { body, format, title: place === 'opener' ? title : undefined };
    const context = { place, channel, role, account, severity } as const;
    return { id, corpus, source, context, labels: [], group: thread, project, raw: { ...message } };
  });
}
