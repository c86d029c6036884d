// What the page stores at once, since nothing that waits for a worker outlives a closing tab.

/** How long after one reload for lost storage another may be tried. */
const RELOAD_MS = 5 * 60 * 1000;

export class Notes {
  #site;
  /** The number is the version of the save, so that no Sidle takes up notes that it can't read. */
  #prefix;
  /** Whether all that is unsaved has its note. */
  #isWhole = true;

  /** @param {string} site */
  constructor(site) {
    this.#site = site;
    this.#prefix = `${site}#note-3-`;
  }

  /** @type {(name: string, text: string, replaces?: string) => void} */
  write(name, text, replaces) {
    this.#isWhole = succeeds(() => localStorage.setItem(this.#prefix + name, text));
    if (this.#isWhole && replaces) this.remove(replaces);
  }

  /** @param {string} name */
  remove(name) {
    succeeds(() => localStorage.removeItem(this.#prefix + name));
  }

  /** @param {string} text */
  bookmark(text) {
    succeeds(() => sessionStorage.setItem(`${this.#site}#bookmark`, text));
  }

  /** The JSON of every tab's notes and this tab's bookmark. */
  recall() {
    let recalled = '[[], ""]';
    succeeds(() => {
      const own = Object.entries(localStorage).filter(([key]) => key.startsWith(this.#prefix));
      const notes = own.map(([key, text]) => [key.slice(this.#prefix.length), text]);
      recalled = JSON.stringify([notes, sessionStorage.getItem(`${this.#site}#bookmark`) ?? ""]);
    });
    return recalled;
  }

  /** Unless that would lose something, or has just been tried. */
  reloadIfSafe() {
    const key = `${this.#site}#reloaded`;
    succeeds(() => {
      if (!this.#isWhole || Date.now() - Number(sessionStorage.getItem(key)) < RELOAD_MS) return;
      sessionStorage.setItem(key, String(Date.now()));
      location.reload();
    });
  }
}

/** A browser may refuse storage, and then the save says so. @param {() => void} use */
function succeeds(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}
