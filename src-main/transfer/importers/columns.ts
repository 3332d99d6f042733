import { kinds, type Kind } from '../../api/memories.ts';

/** What people and programs call each field, best name first, as `plainName` gives it. */
const names = {
  project: ['project', 'projectname', 'workspace', 'proyecto', 'projekt', 'projet'],
  tags: [
    'tags',
    'tag',
    'categories',
    'category',
    'labels',
    'label',
    'keywords',
    'etiquetas',
    'categoría',
    'kategorie',
    'catégorie',
  ],
  pinned: ['pinned', 'ispinned', 'pin', 'starred', 'favorite', 'favourite'],
  created: [
    ...['createdat', 'created', 'createdon', 'createddate', 'datecreated', 'creationdate'],
    ...['createdtime', 'createtime', 'date', 'timestamp', 'datetime', 'added', 'dateadded'],
    ...['saved', 'savedat', 'when', 'time', 'fecha', 'datum'],
  ],
  changed: [
    ...['changedat', 'changed', 'updatedat', 'updated', 'modifiedat', 'modified'],
    ...['lastmodified', 'lastupdated', 'lasteditedtime', 'updatetime'],
  ],
  /** When it happens. A lone `date` is when it was written, unless the file knows Inked's labels. */
  date: ['eventdate', 'due', 'duedate', 'deadline', 'scheduled', 'date', 'fecha'],
  about: ['about', 'aliases', 'alias'],
  kind: ['kind'],
  replacedBy: ['replacedby'],
};
/** Whose memory a row is. */
const users = ['userid', 'user', 'username', 'owner', 'person', 'who', 'usuario', 'persona'];
/** What a row is about. */
const titles = [
  ...['name', 'fullname', 'firstname', 'lastname', 'entity', 'entityname', 'contact', 'subject'],
  ...['topic', 'section', 'heading', 'title', 'key', 'term', 'question', 'item', 'thing'],
  ...['customer', 'company', 'patient', 'friend', 'pet', 'field', 'attribute', 'property'],
  ...['nombre', 'tema', 'asunto', 'título', 'titulo', 'clave', 'titel', 'titre'],
];
const surelyText = ['content', 'contents', 'memory', 'memories', 'memorytext'];
const likelyText = ['text', 'fact', 'facts', 'observation', 'texto', 'contenido', 'inhalt'];
const perhapsText = [
  ...['note', 'notes', 'body', 'description', 'value', 'message', 'entry', 'comment', 'answer'],
  ...['nota', 'notas', 'valor', 'recuerdo', 'memoria', 'erinnerung', 'notiz', 'souvenir'],
];
/** What programs note about a record. It never says what the text is about. */
const bookkeeping =
  /id$|hash$|^(source|origin|author|app|agent|client|role|type|status|state|priority|importance|confidence|score|url|link|lang|language|version|colou?r|no|nr|n|index|row)$/;

type Field = keyof typeof names;

/** The positions of a table's columns, or of a record's keys, by what they hold. */
export type Columns = { [Name in Exclude<Field, 'tags' | 'about'>]?: number } & {
  header: string[];
  content: number;
  user?: number;
  /** Only where `replacedBy` points at it. */
  id?: number;
  titles: number[];
  tags: number[];
  about: number[];
  unused: number[];
  /** Those of `unused` and `tags` that may turn out to say what a row is about. */
  keys: number[];
};

/** `Created At`, `created_at` and `createdAt (UTC)` are one name. */
export function plainName(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

export function fieldOfName(name: string): Field | undefined {
  const plain = plainName(name);
  return (Object.keys(names) as Field[]).find((field) => names[field].includes(plain));
}

function isBookkeeping(name: string): boolean {
  return bookkeeping.test(plainName(name)) || !!fieldOfName(name);
}

export function isKind(value: unknown): value is Kind {
  return kinds.includes(value as Kind);
}

export function isKnownColumn(name: string): boolean {
  const others = [['id', 'uid', 'author'], users, titles, surelyText, likelyText, perhapsText];
  return !!fieldOfName(name) || others.some((list) => list.includes(plainName(name)));
}

function positions(plain: string[], list: string[]): number[] {
  return list.flatMap((name) => plain.flatMap((other, at) => (other === name ? [at] : [])));
}

/** The positions of the columns that may hold the text. More than one leaves it open. */
export function textColumns(header: string[], chosen?: string): number[] {
  const plain = header.map(plainName);
  const among = (list: string[]): number[] => positions(plain, list).sort((a, b) => a - b);
  if (chosen !== undefined) return among([plainName(chosen)]).slice(0, 1);
  const sure = among(surelyText);
  return [...sure, ...among(likelyText), ...(sure.length ? [] : among(perhapsText))];
}

export function findColumns(header: string[], content: number): Columns {
  const plain = header.map(plainName);
  const free = new Set(header.keys());
  free.delete(content);
  const all = (list: string[]): number[] => positions(plain, list).filter((at) => free.delete(at));
  const one = (list: string[]): number | undefined =>
    positions(plain, list).find((at) => free.delete(at));
  const labelled = plain.includes('kind') || plain.includes('about') ? one(names.date) : undefined;
  const found = {
    ...{ project: one(names.project), pinned: one(names.pinned), tags: all(names.tags) },
    ...{
      created: one(names.created),
      changed: one(names.changed),
      date: labelled ?? one(names.date),
    },
    ...{ about: all(names.about), kind: one(names.kind), replacedBy: one(names.replacedBy) },
    id: plain.includes('replacedby') ? one(['id']) : undefined,
    ...{ user: one(users), titles: [...all(users), ...all(titles)] },
  };
  const unused = [...free];
  const keys = unused.filter((at) => !isBookkeeping(header[at] ?? ''));
  return { ...found, header, content, unused, keys: [...keys, ...positions(plain, ['label'])] };
}
