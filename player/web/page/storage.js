/* exported PageStorage */

const storagePrefix = "mangala-tutor/";
const classModeKey = `${storagePrefix}class-mode`;

/**
 * A browser that forbids storage throws on every use of it, and so does a full one.
 * @template Result
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {(storage: Storage) => Result} use
 * @param {Result} otherwise
 * @returns {Result}
 */
function withStorage(kind, use, otherwise) {
  try {
    return use(window[kind]);
  } catch (refusal) {
    return otherwise;
  }
}

/** Files in local storage, and the tab's own class mode. */
class PageStorage {
  constructor() {
    this.hasAskedToPersist = false;
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  list(folder) {
    return withStorage("localStorage", (storage) => Object.keys(storage), [])
      .filter((key) => key.startsWith(`${storagePrefix}${folder}/`))
      .map((key) => key.slice(storagePrefix.length))
      .sort();
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  read(name) {
    return withStorage("localStorage", (storage) => storage.getItem(storagePrefix + name), null);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {boolean} whether it is saved
   */
  write(name, text) {
    this.askToPersist();
    return withStorage("localStorage", (storage) => {
      storage.setItem(storagePrefix + name, text);
      return true;
    }, false);
  }

  /** @param {string} name */
  remove(name) {
    withStorage("localStorage", (storage) => storage.removeItem(storagePrefix + name), undefined);
  }

  /** @param {boolean} on */
  noteClassMode(on) {
    withStorage("sessionStorage", (tab) => tab.setItem(classModeKey, String(on)), undefined);
  }

  /**
   * Class mode saves nobody's work, so no other tab and no later visit may inherit it.
   * @returns {boolean}
   */
  isReloadedInClassMode() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation"));
    return Boolean(visit) && visit.type === "reload" &&
      withStorage("sessionStorage", (tab) => tab.getItem(classModeKey), null) === "true";
  }

  /** Otherwise a browser that is short of room may clear the page's storage. */
  askToPersist() {
    if (!this.hasAskedToPersist && navigator.storage && navigator.storage.persist) {
      navigator.storage.persist().catch(() => false);
    }
    this.hasAskedToPersist = true;
  }
}
