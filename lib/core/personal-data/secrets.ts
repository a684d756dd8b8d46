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
const ASSIGNED =
  /(?:api[_ -]?key|secret(?:[_ -]?(?:access[_ -]?)?key)?|(?:access|private|account)[_-]?key|token|pass(?:word|wd|phrase)|_pass|pwd|mot de passe|mdp|cl[ée] (?:d['’])?(?:api|secrète))["'*]{0,3} {0,3}[:=]\*{0,2} {0,3}["'`]?(?<value>[^\s"'`,;]{6,300})/gi;
const BEARER = /\b(?:Bearer|Authorization: Basic) (?<value>[\w.~+/=-]{20,2000})/g;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,64}:(?<value>[^\s/@]{6,128})(?=@\w)/g;

const PLACEHOLDER =
  /x{5}|\*{3}|\.{3}|…|example|your|votre|change_?me|placeholder|dummy|redacted|^(password|secret)\d*$/i;
/** A variable, a call, a type, a path or a template, where the value would be. */
const CODE = /^[$%<{[/~\\@&*!#-]|[()[\]{}<>]|^[a-z_]\w*(\??\.[a-z_]\w*)+!?$|:\/\/|^[\^v]?\d+\.\d+\./i;
const IDENTIFIER =
  /^([a-z]+\d{0,3}[_-])+[a-z]*\d{0,3}$|^[a-z]+\d{0,3}([A-Z][a-z]+\d{0,3})+$|^([A-Z]+\d{0,3}_)+[A-Z\d]+$/;
const SHORTEST_KEY = 16;

const looksChosen = (value: string) =>
  /\d/.test(value) && /[a-z]/i.test(value) && !PLACEHOLDER.test(value) && !CODE.test(value);

export function findSecrets(text: string): PersonalData[] {
  const isKey = (value: string) => !PLACEHOLDER.test(value) && /[A-Z\d]/.test(value) && !isName(value);
  const isAssigned = (value: string, start: number) => {
    const label = textBefore(text, start).slice(-20);
    if (!looksChosen(value)) return false;
    if (!/pass|pwd|mdp/i.test(label)) return value.length >= SHORTEST_KEY && !isName(value);
    return /(["'`]|[A-Z]=| : )$/.test(label) || !isName(value);
  };
  return [
    scan(text, 'secret', PRIVATE_KEY),
    scan(text, 'secret', KNOWN_KEY, isKey),
    scan(text, 'secret', ASSIGNED, isAssigned),
    scan(text, 'secret', BEARER, (value) => /\d/.test(value) && isKey(value)),
    scan(text, 'secret', URL_PASSWORD, looksChosen),
  ].flat();
}

function isName(value: string): boolean {
  return value.length < 60 && IDENTIFIER.test(value);
}
