import type { PersonalData } from './kinds';
import { scan, textBefore } from './scan';

const KNOWN_KEY = new RegExp(
  `\\b(?:${[
    'sk-[\\w-]{20,300}',
    '[sr]k_(?:live|test)_\\w{16,200}',
    '(?:gh[pousr]|github_pat|npm|hf|gsk|whsec|shpat|dop_v1)_[A-Za-z\\d][A-Za-z\\d_]{29,250}',
    '(?:glpat|xox[abeprs]|xapp|pypi|GOCSPX|xkeysib)-[\\w-]{20,300}',
    'A[KS]IA[A-Z\\d]{16}\\b',
    'AIza[\\w-]{35}',
    'SG\\.[\\w-]{20,30}\\.[\\w-]{40,50}',
    '(?<!-)eyJ[\\w-]{10,500}\\.eyJ[\\w-]{10,4000}\\.[\\w-]{20,1000}',
  ].join('|')})`,
  'g',
);
/** Without its last line too: the paste may have been cut short. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\w\s+/=\\:,.]|-(?!-)){40,12000}-----END [A-Z ]{11,40}-----|(?:\s{1,9}[\w+/=]{40,100}){1,200})/g;
const KEY_LABEL =
  "api[_ -]?key|secret(?:[_ -]?(?:access[_ -]?)?key)?|(?:access|private|account|app|encryption)[_-]?key|token|cl[ée] (?:d['’])?(?:api|secrète)";
const PASSWORD_LABEL = "pass(?:word|wd|phrase)|_pass|pwd|(?:mot de passe|mdp)(?: [\\wà-ÿ'’-]{1,15}){0,3}";
const QUOTED = `(["'\`]|« ?)((?:\\\\.|(?!\\4| ?»)[^\\\\\\n]){6,300})(?:\\4| ?»)`;
/** Up to a space, a closing quote or the next `name=` of a list. */
const BARE = `["'\`]?((?:(?![,;&][\\w.$-]{1,40}(?:[:=]|!=| id=)|\\\\n)[^\\s"'\`]|\\b'\\b){6,300})`;
const ASSIGNED = new RegExp(
  `(?:(${PASSWORD_LABEL})|(${KEY_LABEL}))(["'*]{0,3} {0,3}[:=](?:\\*\\*)? {0,3}|(?<=passe|password) (?:est|is) )(?:${QUOTED}|${BARE})`,
  'dgi',
);
const BEARER = /\b(?:Bearer|Authorization: Basic) (?<value>[\w.~+/=-]{20,2000})/g;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,64}:(?<value>[^\s/@]{6,128})(?=@\w)/g;

const PLACEHOLDER =
  /x{5}|\*{3}|\.{3}|…|example|your|votre|change_?me|placeholder|dummy|redacted|^(password|secret)\d*$|^(postgres|string|required|obligatoire|requis|facultatif|oublié|incorrect|invalide|inconnu|inchangé|identique|modifié)$/i;
/** Stands for a value even between quotes: a variable, a template, a path, an address or a version. */
const REFERENCE =
  /[$#]\{|\$\(|\{\{|^\$([A-Z_][A-Z_\d]*|[a-z_]+(_[a-z\d]+|[A-Z][a-z]+)*)$|^%(\w+%$|\()|^[<{[].*[>}\]]$|^(~|\.{0,2})\/[a-z.]+\/|:\/\/|^[\^~v]?\d+\.\d+\./;
/** An operator, a member, a call, a type or a pattern, where a value without quotes would be. */
const CODE =
  /^[=>([{</\\]|^[$@&*!+-]{0,2}[a-z_][\w$]*((\??\.|->|::)[a-z_$#][\w$]*)+($|[!?,;&|([<)}\]])|^[$@&*!]?[\w$]+[([<](?!.*[)\]>][\w!#@])|^[$@&*!]{1,2}[a-z_]+$|^\w+\|\w+$|^(null|undefined|true|false)\b|&&|\|\||=>|[=!]=/i;
const CALL = /^[a-z_][\w.]*[([]([\w.]*[)\]])?$/;
const FRENCH_LABEL = /^(mot de passe|mdp)[^"']*:/i;
const IDENTIFIER =
  /^([a-z]+\d{0,3}[_-])+[a-z]*\d{0,3}$|^[a-z]+\d{0,3}([A-Z][a-z]+\d{0,3})+$|^([A-Z]+\d{0,3}_)+[A-Z\d]+$/;
const SHORTEST_KEY = 16;
/** In words. More is a message about passwords. */
const LONGEST_PHRASE = 3;

const isLiteral = (value: string) => !PLACEHOLDER.test(value) && !REFERENCE.test(value);
const isMixed = (value: string) => /\d/.test(value) && /[a-z]/i.test(value);

/** The more the label looks like code, the more the value must look like a password. */
function isPassword(value: string, label: string, isQuoted: boolean, standsAlone: boolean): boolean {
  if (standsAlone && /PASS(WORD|WD|PHRASE)=$/.test(label)) return isQuoted || isMixed(value) || !isName(value);
  if (value.split(' ').length > LONGEST_PHRASE || /^\p{L}{2}.* \d+ \p{L}/u.test(value)) return false;
  if (standsAlone && FRENCH_LABEL.test(label)) return true;
  if (/^\d+$/.test(value)) return isQuoted || label.endsWith(' : ');
  const looksChosen = isMixed(value) || /[a-z][!#$%&*@+]\S*[a-z]/i.test(value);
  return looksChosen && (isQuoted || /([A-Z]=| : )$/.test(label) || !isName(value));
}

function assignedSecret(text: string, match: RegExpExecArray): PersonalData[] {
  const { 1: password, 2: key, 3: gap = '', 5: quoted, 6: bare = '' } = match;
  const start = (match.indices?.[5] ?? match.indices?.[6])?.[0] ?? 0;
  const label = (password ?? key ?? '') + gap;
  const isSetting = /(^|[\s"'])[A-Z\d_]+=["']?$/.test(textBefore(text, start));
  const endsLine = /^(["']| ?»)? ?(\r?\n|$)/.test(text.slice(start + (quoted ?? bare).length).slice(0, 5));
  // What closes a sentence or a call is no part of the value.
  const closing = bare.includes('(') || (isSetting && endsLine) ? /[,;]$/ : /[,;.)}\]]{1,5}$/;
  const value = quoted ?? bare.replace(closing, '');
  // In a .env file or a note, a value may hold any sign.
  const isFreeText = (isSetting || FRENCH_LABEL.test(label)) && isMixed(value) && !CALL.test(value);
  if (!isLiteral(value) || (!quoted && !isFreeText && CODE.test(value))) return [];
  const isSecret = password
    ? isPassword(value, label, !!quoted, isSetting || (endsLine && FRENCH_LABEL.test(label)))
    : isMixed(value) && !value.includes(' ') && (isSetting || (value.length >= SHORTEST_KEY && !isName(value)));
  return isSecret ? [{ kind: 'secret', start, end: start + value.length }] : [];
}

export function findSecrets(text: string): PersonalData[] {
  const isKey = (value: string) => !PLACEHOLDER.test(value) && /[A-Z\d]/.test(value) && !isName(value);
  return [
    scan(text, 'secret', PRIVATE_KEY),
    scan(text, 'secret', KNOWN_KEY, isKey),
    [...text.matchAll(ASSIGNED)].flatMap((match) => assignedSecret(text, match)),
    scan(text, 'secret', BEARER, (value) => /\d/.test(value) && isKey(value)),
    scan(text, 'secret', URL_PASSWORD, (value) => isMixed(value) && isLiteral(value)),
  ].flat();
}

function isName(value: string): boolean {
  return value.length < 60 && IDENTIFIER.test(value);
}
