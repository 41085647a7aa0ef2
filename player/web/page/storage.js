/* exported PageStorage */

const storagePrefix = "mangala-tutor/";

/**
 * A browser that forbids local storage throws on every use of it, and so does a full one.
 * @template Result
 * @param {(storage: Storage) => Result} use
 * @param {Result} otherwise
 * @returns {Result}
 */
function withLocalStorage(use, otherwise) {
  try {
    return use(window.localStorage);
  } catch (refusal) {
    return otherwise;
  }
}

/** Files in local storage. Those that it refuses are kept until the page closes. */
class PageStorage {
  constructor() {
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  list(folder) {
    const saved = withLocalStorage((storage) => Object.keys(storage), [])
      .filter((key) => key.startsWith(storagePrefix))
      .map((key) => key.slice(storagePrefix.length));
    const names = new Set([...saved, ...this.unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(`${folder}/`)).sort();
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  read(name) {
    const text = this.unsaved.get(name);
    if (text !== undefined) {
      return text;
    }
    return withLocalStorage((storage) => storage.getItem(storagePrefix + name), null);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {boolean} whether it will outlast the page
   */
  write(name, text) {
    this.unsaved.set(name, text);
    return withLocalStorage((storage) => {
      storage.setItem(storagePrefix + name, text);
      this.unsaved.delete(name);
      return true;
    }, false);
  }

  /** @param {string} name */
  remove(name) {
    this.unsaved.delete(name);
    withLocalStorage((storage) => storage.removeItem(storagePrefix + name), undefined);
  }
}
