import { ignoreSecondClicks } from './single-clicks';
import theme from './theme.css?inline';

export interface ShadowHost {
  host: HTMLElement;
  root: HTMLElement;
}

/** An open shadow root that the page's styles do not reach, and whose buttons the page's scripts cannot press. */
export function createShadowHost(name: string, css: string, language: string): ShadowHost {
  const host = document.createElement(name);
  const shadow = host.attachShadow({ mode: 'open' });
  const style = Object.assign(document.createElement('style'), { textContent: `:host{all:initial}${theme}${css}` });
  const root = Object.assign(document.createElement('div'), { className: 'cw', lang: language });
  shadow.append(style, root);

  const refuseMadeUp = (event: Event): void => {
    if (event.isTrusted) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  for (const type of ['click', 'keydown']) shadow.addEventListener(type, refuseMadeUp, true);
  ignoreSecondClicks(root);
  // Sites send stray keys and pastes to their composer, and would take our fields for the page's background.
  for (const type of ['keydown', 'keypress', 'keyup', 'paste'])
    shadow.addEventListener(type, (event) => event.stopPropagation());
  return { host, root };
}
