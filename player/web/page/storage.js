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

/** Files in local storage. */
class PageStorage {
  constructor() {
    this.hasAskedToPersist = false;
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  list(folder) {
    return withLocalStorage((storage) => Object.keys(storage), [])
      .filter((key) => key.startsWith(`${storagePrefix}${folder}/`))
      .map((key) => key.slice(storagePrefix.length))
      .sort();
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  read(name) {
    return withLocalStorage((storage) => storage.getItem(storagePrefix + name), null);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {boolean} whether it is saved
   */
  write(name, text) {
    this.askToPersist();
    return withLocalStorage((storage) => {
      storage.setItem(storagePrefix + name, text);
      return true;
    }, false);
  }

  /** @param {string} name */
  remove(name) {
    withLocalStorage((storage) => storage.removeItem(storagePrefix + name), undefined);
  }

  /** Otherwise a browser that is short of room may clear the page's storage. */
  askToPersist() {
    if (!this.hasAskedToPersist && navigator.storage && navigator.storage.persist) {
      navigator.storage.persist().catch(() => false);
    }
    this.hasAskedToPersist = true;
  }
}
