// Words are in lower case and without accents. A word that is missing here only costs a finding.

const list = (words: string): string[] => words.trim().split(/\s+/);
const set = (words: string): Set<string> => new Set(list(words));

/** Words that two wordings of one fact may differ in. */
export const fillers = set(`
  a an the is are am be been being has have having do does of in on at to for by with as and or that
  this these those it its i me my mine myself m s ve re ll d user users very really also just now
  currently still always usually generally anymore longer any some there so quite strongly when
  el la los las un una unos unas es son soy esta estan estoy ha he han de del al en para por con y e
  o u que se le les lo mi mis su sus yo usuario usuaria muy mucho tambien ahora ya actualmente siempre
  der die das ein eine ist und im des du et est une il
  の は が を に で と も です ます だ て い いる 的 了 是 很 我 用户 и в на я
`);

/** Words that point back to an earlier sentence. */
export const pronouns = set(
  'he she they it its this that his her their esto eso ella ellos ellas su sus',
);

export const negations = set(`
  not no never cannot neither nor without stopped quit sin nunca jamas ni tampoco dejo
  nicht kein keine keinen nie pas jamais nao non niet geen nej inte nie
  не нет никогда ні δεν لا ليس لم לא नहीं 不 没 没有 不是 不再 ない ません 안 않는다 않음 ไม่ khong tidak
`);

/** One spelling for words that mean the same in a fact. */
export const synonyms = new Map(
  [
    'like likes love loves enjoy enjoys',
    'gusta gustan encanta encantan',
    'favorite favourite',
    'color colour',
    'called named',
  ].flatMap((line) => list(line).map((word, _, [first = word]) => [word, first] as const)),
);

/** Each is the negation of the word that it maps to. */
export const negatedWords = new Map(
  [
    'like dislike dislikes hate hates detests',
    'gusta odia odio detesta detesto',
    'allowed forbidden banned',
    'permitido prohibido',
    'able unable',
  ].flatMap((line) => {
    const [word = '', ...opposites] = list(line);
    return opposites.map((opposite) => [opposite, word] as const);
  }),
);

/** Sets of values of which a fact can hold only one. A slash joins spellings of one value. */
const valueLists: [kind: string, values: string][] = [
  [
    'number',
    `0/zero/cero 1/one/uno 2/two/dos 3/three/tres 4/four/cuatro 5/five/cinco 6/six/seis 7/seven/siete
     8/eight/ocho 9/nine/nueve 10/ten/diez 11/eleven 12/twelve/doce 15/fifteen/quince 20/twenty/veinte
     30/thirty/treinta 40/forty/cuarenta 50/fifty/cincuenta 60/sixty/sesenta 90/ninety/noventa`,
  ],
  [
    'month',
    `january/jan/enero february/feb/febrero march/marzo april/apr/abril may/mayo june/junio july/julio
     august/aug/agosto september/sept/septiembre october/oct/octubre november/nov/noviembre
     december/dec/diciembre`,
  ],
  [
    'weekday',
    `monday/mondays/lunes tuesday/tuesdays/martes wednesday/wednesdays/miercoles
     thursday/thursdays/jueves friday/fridays/viernes saturday/saturdays/sabado/sabados
     sunday/sundays/domingo/domingos`,
  ],
  ['switch', 'enabled/activado/activada disabled/desactivado/desactivada'],
  ['truth', 'true false'],
  ['shade', 'dark/oscuro/oscura light/claro/clara'],
  ['indent', 'tabs/tabuladores/tabulaciones spaces/espacios'],
  ['order', 'before/antes after/despues'],
  ['hand', 'left/zurdo/zurda right/diestro/diestra'],
  ['length', 'short/brief/concise/cortas/breves/concisas long/detailed/verbose/largas/detalladas'],
  ['tone', 'formal informal/casual'],
  ['units', 'metric/metrico imperial'],
  ['degrees', 'celsius fahrenheit'],
  ['seat', 'aisle/pasillo window/ventanilla'],
  ['need', 'required/mandatory/obligatorio optional/opcional'],
  ['visibility', 'public/publico/publica private/privado/privada'],
  ['marriage', 'married/casado/casada single/soltero/soltera divorced/divorciado/divorciada'],
];

export const values = new Map(
  valueLists.flatMap(([kind, words]) =>
    list(words).flatMap((word) =>
      word.split('/').map((spelling, _, [term = spelling]) => [spelling, { kind, term }] as const),
    ),
  ),
);

/** A number after one of these says which thing is meant, not how much. */
export const labels = set(`
  ticket issue bug pr task step room floor chapter page item note memory fact entry order invoice
  sprint phase week day level server host customer client project team table rule number no
  paso sala tarea capitulo pagina nota pedido factura fase semana dia servidor cliente proyecto numero
`);

/** "Prefers A over B": swapping the two sides turns the fact around. */
export const comparisons = set('over than instead to not que antes sobre a no');

/** What happened on two occasions may differ without any contradiction. */
export const pastEvent =
  /(?<!\b(?:is|are|be|been|am|a|an|the) )\b(?!named|called|based|preferred)(?:\w{2,}[^e\W]ed|went|ran|saw|met|took|gave|got|had|made|bought|paid|spent|ate|drank|won|lost|wrote|sent|flew|drove|swam|slept|sold|did|was|were|fue|fui|tuvo|hizo|estuvo)\b|\p{L}{2}(?:ó|aron|ieron)(?!\p{L})|^\W*\d{4}-\d\d-\d\d|\b(?:yesterday|today|ayer|hoy)\b/iu;

export interface Relation {
  name: string;
  pattern: RegExp;
  /** The value stands before the verb, as in Japanese. */
  valueFirst?: boolean;
}

const spaced = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu');
const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'iu');

/** Verbs whose subject has one value at a time, unlike "likes" or "speaks". */
export const relations: Relation[] = [
  {
    name: 'home',
    pattern: spaced(
      '(?:lives?|living|based|resides?|located) (?:in|at)|(?:moved|relocated) to|(?:vive|vivo|viven|reside) en|(?:se mudó|me mudé) a|(?:wohnt|wohne|lebt) in|(?:habite|vit) (?:à|en)|mora (?:em|no|na)|(?:vive|abita) a|woont in|жив[её]т в|живу в|(?:يعيش|تعيش|يسكن) في|μένει στ\\p{L}+',
    ),
  },
  { name: 'home', pattern: /住在/u },
  { name: 'home', pattern: /に住んで|에 (?:산다|살고|삽니다|거주)|में रहत/u, valueFirst: true },
  {
    name: 'employer',
    pattern: spaced(
      '(?:works?|working|employed) (?:at|for|by)|trabaj[ao] (?:en|para)|arbeitet bei|travaille chez|trabalha n[ao]|работает в',
    ),
  },
  { name: 'job', pattern: spaced('works? as(?: an?)?|trabaj[ao] (?:como|de)') },
  { name: 'birth', pattern: spaced('(?:was )?born (?:in|on)|naci[óí] (?:en|el)') },
  { name: 'spouse', pattern: spaced('married to|casad[oa] con') },
  { name: 'manager', pattern: spaced('reports? to') },
  {
    name: 'name',
    pattern: spaced('name is|is (?:called|named)|se llama|me llamo|nombre es|heißt'),
  },
  { name: 'language', pattern: spaced('is written in|está escrit[oa] en') },
  { name: 'host', pattern: spaced('is (?:hosted|deployed) (?:on|at|in|to)') },
];

export const copula = /(?<!\p{L})(?:is|es|ist|est|é)(?!\p{L})|:\s|\s[=—]\s|是|は/iu;

/** With one of these in its subject, "X is Y" leaves room for one Y. */
export const singular = anyOf(
  /最喜欢|一番好き|名字|名前|生日|誕生日/,
  spaced(
    'favou?rite|preferred|default|main|primary|current|name|nickname|birthday|age|e-?mail|address|phone|time ?zone|manager|boss|wife|husband|partner|employer|job|title|role|editor|shell|database|deadline|blood type|pronouns|location|city|favorit[oa]|preferid[oa]|principal|actual|nombre|cumpleaños|edad|correo|dirección|teléfono|zona horaria|jef[ea]|espos[oa]|marido|pareja|base de datos|ciudad',
  ),
);

/** With one of these, the value need not be a name or a figure. */
export const favourite = /favou?rit|preferred|preferid|最喜欢|一番好き/i;

export const colours = set(`
  red blue green yellow black white grey gray silver brown orange purple pink
  rojo roja azul verde amarillo amarilla negro negra blanco blanca gris marron
`);

/** "Uses X for Y": one X for each Y. */
export const choice =
  /(?<!\p{L})(?:uses?|prefers?|usa|uso|prefiere|prefiero) (?<value>[^,;]{1,60}?) (?:for|as|para|como) /diu;

/** Where a value ends and further detail begins. */
export const clauseEnd =
  /[,;(、，]|\s(?:with|since|and|but|because|as|in|on|for|near|con|desde|y|pero|porque|como|en)\s/iu;

/** "Has a sister called Ana" does not rule out another sister. */
export const indefinite = spaced('a|an|another|one|un|una|otr[oa]');
