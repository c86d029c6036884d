// Where this Sidle is, and the links in its address.

/** The site's folder. What is stored is named after it, since an origin may hold several Sidles. */
export const HOME = new URL("..", import.meta.url);

export const SITE = `sidle:${HOME.pathname}`;

export const linkInAddress = () => (location.hash ? location.href : undefined);

/** Otherwise a reload would open the link again, over whatever the player has moved on to. */
export function forgetLink() {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/** @type {(text: string) => string} */
export const withOwnAddress = (text) => text.split("sidle://").join(`${HOME}#`);
