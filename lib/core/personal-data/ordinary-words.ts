/** Capitals do not tell a name from a dish or a heading. These lists are closed: a word that they lack gets masked. */
const oneOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})s?(?![\\p{L}\\p{M}])`;

/** Headings of forms and tables. */
export const FIELD =
  oneOf(`nom pr[ée]nom name patiente? client date née? n° t[ée]l t[ée]l[ée]phone phone e-?mail [aâ]ge dob
  ddn sexe? adresse address profession poids weight taille height imc bmi motif objectif pathologie diagnostic
  antécédent traitement remarque type description quantité quantity valeur value aliment food produit product
  ingr[ée]dient recette repas calorie kcal`);
/** What follows a patient's name in notes. */
export const CLINICAL = oneOf(`diab[eè]te diabétique dt[12]? hta obésité obesity surpoids hyper\\p{L}+ hypo[gt]\\p{L}+
  allergi\\p{L}+ allergy intoléran\\p{L}+ cholest[ée]rol anémie anorexie boulimie dénutrition insuffisance maladie syndrome
  cancer asthme grossesse enceinte végétarien(?:ne)? régime suivie? bilan consultation rdv menu semaine`);
/** None is a usual surname. */
const DISH = oneOf(`salade salad soupe soup velouté potage tarte quiche gratin gâteau cake purée compote omelette poêlée
  risotto lasagne pizza sandwich wrap bowl smoothie porridge yaourt taboulé ratatouille blanquette crumble sauce`);
const SOFTWARE =
  oneOf(`react angular vue svelte flutter node python java javascript typescript android ios windows linux
  macos chrome firefox safari outlook excel postman docker web mobile desktop browser http api`);
const NO_ONE = oneOf(`first last full your votre string str text texte varchar optional required obligatoire facultatif
  requis none null unknown inconnue? anonyme aucune? non oui yes no ok bonjour merci hello hi thank je il elle une? the
  homme femme male female enfant adulte? sportif vitamine monsieur madame à x+ tbd président directeur directrice
  ministre docteur total moyenne groupe`);

const ORDINARY = new RegExp(
  `^(?:${FIELD}|${CLINICAL}|${DISH}|${SOFTWARE}|${NO_ONE})(?!-)|\\b(?:sas|sarl|inc|ltd|llc|corp|gmbh)\\b`,
  'iu',
);

/** What stands where a name could, and is none. */
export const isOrdinary = (words: string): boolean => ORDINARY.test(words) || /\p{Ll}{3}\p{Lu}/u.test(words);

/** Names that are also adjectives or foods. */
const EVERYDAY =
  oneOf(`petite? grande? gros bon blanc(?:he)? noir vert rouge roux brun rose poulet pain lait chou poisson
  lapin b(?:oe|œ)uf merlan colin olive cerise prune clémentine myrtille madeleine charlotte julienne parmentier
  brown white black green young long sweet rice bean lamb berry cherry ginger`);
const OF_FOOD = oneOf(`pot pain pois suisse beurre verre bol tasse assiette portion
  cuillère morceau tranche sel lait riz poulet dinde (?:oe|œ)uf poireau légume fruit fraise pomme chocolat curry mie
  campagne seigle four citron rôtie? grillée? cuite? vapeur complet entier (?:demi-)?écrémé blanc(?:he)? verte? noire?
  rouge frais rice bread sugar pasta flour bean lentil tea coffee pepper wine fish meat potato(?:es)? vegetable adult`);
const SET_PHRASE = new RegExp(
  [
    `${EVERYDAY}(?:[ -](?:(?:de|du|aux?|à la) |d['’])?${OF_FOOD}| \\d{1,3} ?(?:g|[mc]l)\\b)`,
    `(?:petit|gros|bon)[ -]${oneOf('d[ée]j(?:euner)? dîner goûter repas appétit creux')}`,
    '(?<=bain[ -])marie|(?<=saint[ -])(?:jacques|pierre)|(?<=hachis )parmentier',
    `(?:may|will) ${oneOf('I you he she it we they the this')}`,
    '(?:april|may|june|august) (?:\\d\\d?(?:st|nd|rd|th)?(?=[,.]|$)|20\\d\\d)',
  ].join('|'),
  'imuy',
);

/** Whether the word at `start` has its everyday sense, as in "Petit-déjeuner" or "May I". */
export function isInSetPhrase(text: string, start: number): boolean {
  SET_PHRASE.lastIndex = start;
  return SET_PHRASE.test(text);
}
