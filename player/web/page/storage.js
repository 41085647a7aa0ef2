/* exported PageStorage */

const storagePrefix = "mangala-tutor/";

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

/** Files in local storage, and the tab's own notes. */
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

  /**
   * @param {string} name
   * @param {string} text
   */
  note(name, text) {
    withStorage("sessionStorage", (tab) => tab.setItem(storagePrefix + name, text), undefined);
  }

  /**
   * For what no other tab and no later visit may inherit: class mode, and being a seat's pupil.
   * @param {string} name
   * @returns {string}
   */
  notedBeforeReload(name) {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation"));
    const noted = withStorage("sessionStorage", (tab) => tab.getItem(storagePrefix + name), null);
    return (visit && visit.type === "reload" && noted) || "";
  }

  /** Otherwise a browser that is short of room may clear the page's storage. */
  askToPersist() {
    if (!this.hasAskedToPersist && navigator.storage && navigator.storage.persist) {
      navigator.storage.persist().catch(() => false);
    }
    this.hasAskedToPersist = true;
  }
}
