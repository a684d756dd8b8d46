import { branchOf, type ChatJson, textOf } from '../fixtures/chats/tree';

const FRENCH = /\b(les?|la|une|des|pour|avec|merci|bonjour|fiche|vous|je)\b/i;

function frenchSummary(title: string, request: string): string[] {
  return [
    `Objectif : avancer sur « ${title} ».`,
    'Acquis : le plan et le ton de la dernière réponse sont validés.',
    'Reste à faire : relire, puis traiter le point suivant.',
    'Formulations à changer : préférer les mots simples aux termes techniques.',
    'Contraintes : des réponses courtes, sans introduction.',
    'Pistes écartées : la première version, trop longue.',
    'Documents utilisés : ceux qui sont joints à la conversation.',
    `Prochaine étape : repartir de la demande « ${request} ».`,
  ];
}

function englishSummary(title: string, request: string): string[] {
  return [
    `Goal: make progress on “${title}”.`,
    'Settled: the structure and tone of the last answer are agreed.',
    'Remaining: review it, then move to the next point.',
    'Wording to change: plain words rather than technical terms.',
    'Constraints: short answers, with no introduction.',
    'Dead ends: the first version, which was too long.',
    'Documents in use: those attached to this chat.',
    `Next step: pick up from the request “${request}”.`,
  ];
}

/** What the stand-in answers to the last user message when no reply is queued. */
export function scriptedText(chat: ChatJson, ownSummary?: string): string {
  const requests = branchOf(chat)
    .filter((message) => message.sender === 'human')
    .map(textOf);
  const prompt = requests.at(-1) ?? '';
  const unit = /\b(?:8|eight|huit)\s(lines|lignes)\b/i.exec(prompt)?.[1]?.toLowerCase();
  if (unit) {
    const previous = (requests.at(-2) ?? '').slice(0, 80).replace(/\s+/g, ' ');
    return ownSummary ?? (unit === 'lignes' ? frenchSummary : englishSummary)(chat.name, previous).join('\n');
  }
  return FRENCH.test(prompt)
    ? 'C’est noté. Cette réponse est écrite d’avance : le site local ne fait appel à aucun modèle.'
    : 'Noted. This reply was written in advance: the local site calls no model.';
}
