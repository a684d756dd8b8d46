import { translated } from './language';

export const browserSetupText = translated(
  {
    downloading: 'Downloading Chromium…',
    installing: (name: string) => `Installing ${name}…`,
    noChromium: 'Chromium was not found and could not be installed: install it, put it on your PATH, and try again.',
  },
  {
    downloading: 'Téléchargement de Chromium…',
    installing: (name: string) => `Installation de ${name}…`,
    noChromium: 'Chromium est introuvable et n’a pas pu être installé\u00a0: ajoutez-le à votre PATH, puis réessayez.',
  },
);

export const demoText = translated(
  {
    playing: 'The sample chat is open on a local stand-in for claude.ai. Close the browser to finish.',
    headless: 'No display: playing the sample chat in a hidden browser.',
    badge: 'Badge:',
    panel: 'Panel:',
    saved: (folder: string) => `Screenshots are in ${folder}`,
  },
  {
    playing: 'L’exemple est ouvert sur une imitation locale de claude.ai. Fermez le navigateur pour terminer.',
    headless: 'Aucun écran\u00a0: l’exemple se déroule dans un navigateur invisible.',
    badge: 'Badge\u00a0:',
    panel: 'Panneau\u00a0:',
    saved: (folder: string) => `Les captures d’écran sont dans ${folder}`,
  },
);
