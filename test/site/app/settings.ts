import type { SiteOptions } from '../options';

export const options: SiteOptions = JSON.parse(document.getElementById('options').textContent);
export const merged = options.frontEnd === 'merged';

/** Every test id goes through here, so that they can all be renamed at once. */
export const hook = (name: string) => (options.testIdsRenamed ? `v2-${name.replaceAll('-', '_')}` : name);

const LABELS = {
  standIn: ['Local stand-in', 'Site local de démonstration', 'Lokale Testseite'],
  newChat: ['New chat', 'Nouvelle conversation', 'Neuer Chat'],
  incognito: ['Incognito chat', 'Conversation incognito', 'Inkognito-Chat'],
  projects: ['Projects', 'Projets', 'Projekte'],
  recents: ['Recents', 'Récents', 'Zuletzt verwendet'],
  sidebar: ['Sidebar', 'Barre latérale', 'Seitenleiste'],
  share: ['Share', 'Partager', 'Teilen'],
  greeting: ['How can I help you today?', 'Comment puis-je vous aider ?', 'Wie kann ich heute helfen?'],
  reply: ['Reply', 'Répondre', 'Antworten'],
  prompt: ['Write your prompt', 'Rédigez votre message', 'Nachricht schreiben'],
  send: ['Send message', 'Envoyer le message', 'Nachricht senden'],
  stop: ['Stop response', 'Arrêter la réponse', 'Antwort stoppen'],
  attach: ['Add files, connectors, and more', 'Ajouter des fichiers', 'Dateien hinzufügen'],
  upload: ['Upload files', 'Importer des fichiers', 'Dateien hochladen'],
  remove: ['Remove', 'Supprimer', 'Entfernen'],
  pasted: ['pasted', 'collé', 'eingefügt'],
  pastedText: ['Pasted Text', 'Texte collé', 'Eingefügter Text'],
  lines: ['lines', 'lignes', 'Zeilen'],
  model: ['Model:', 'Modèle :', 'Modell:'],
  low: ['Low', 'Faible', 'Niedrig'],
  medium: ['Medium', 'Moyen', 'Mittel'],
  max: ['Max', 'Max', 'Max'],
  messages: ['Chat messages', 'Messages de la conversation', 'Chatnachrichten'],
  message: ['Message', 'Message', 'Nachricht'],
  of: ['of', 'sur', 'von'],
  youSaid: ['You said:', 'Vous avez dit :', 'Du hast gesagt:'],
  responded: ['Claude responded:', 'Claude a répondu :', 'Claude hat geantwortet:'],
  actions: ['Message actions', 'Actions du message', 'Nachrichtenaktionen'],
  edit: ['Edit', 'Modifier', 'Bearbeiten'],
  retry: ['Retry', 'Réessayer', 'Wiederholen'],
  copy: ['Copy to clipboard', 'Copier le code', 'Code kopieren'],
  save: ['Save', 'Enregistrer', 'Speichern'],
  cancel: ['Cancel', 'Annuler', 'Abbrechen'],
  previous: ['Previous version', 'Version précédente', 'Vorherige Version'],
  next: ['Next version', 'Version suivante', 'Nächste Version'],
  backToLatest: ['Back to the latest version', 'Revenir à la dernière version', 'Zurück zur neuesten Version'],
  document: ['Document', 'Document', 'Dokument'],
  thought: ['Thought process', 'Réflexion', 'Denkprozess'],
  limit: [
    'You have reached your usage limit. It resets in 3 hours.',
    'Vous avez atteint votre limite d’utilisation. Elle sera réinitialisée dans 3 heures.',
    'Du hast dein Nutzungslimit erreicht. Es wird in 3 Stunden zurückgesetzt.',
  ],
  notFound: ['Page not found', 'Page introuvable', 'Seite nicht gefunden'],
  newProject: ['New project', 'Nouveau projet', 'Neues Projekt'],
  projectName: ['Project name', 'Nom du projet', 'Projektname'],
  createProject: ['Create project', 'Créer le projet', 'Projekt erstellen'],
  instructions: ['Instructions', 'Instructions', 'Anweisungen'],
  editInstructions: ['Edit instructions', 'Modifier les instructions', 'Anweisungen bearbeiten'],
  context: ['Context', 'Contexte', 'Kontext'],
  addFiles: ['Add files', 'Ajouter au projet', 'Zum Projekt hinzufügen'],
  capacity: ['Project knowledge capacity', 'Capacité du projet', 'Projektkapazität'],
};

const column = ['en', 'fr', 'de'].indexOf(options.labels);
export const label = Object.fromEntries(Object.entries(LABELS).map(([key, row]) => [key, row[column]])) as Record<
  keyof typeof LABELS,
  string
>;
