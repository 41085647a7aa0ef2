/* exported Inputs */

/**
 * @typedef {object} PageEvent
 * @property {string} kind
 * @property {number} x
 * @property {number} y
 * @property {number} notches
 * @property {string} text what was typed, or the name of a key, an item or a file
 * @property {Uint8Array} [bytes]
 */

const screenKeys = [
  "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Backspace",
];
const pressingKeys = ["Enter", " ", "Escape"];

/**
 * @param {Event} event
 * @returns {string} the id of the mirrored item that the event is for, if any
 */
function itemOf(event) {
  return (event.target instanceof HTMLElement && event.target.dataset.id) || "";
}

/**
 * @param {string} kind
 * @param {Partial<PageEvent>} details
 * @returns {PageEvent}
 */
function pageEvent(kind, details) {
  return Object.assign({ kind, x: -1, y: -1, notches: 0, text: "" }, details);
}

/** Turns the browser's events into the player's. */
class Inputs {
  /**
   * @param {HTMLElement} stage
   * @param {(urgent: boolean) => void} notify an urgent event is to be handled before it returns,
   *   since a browser allows copying, saving and full screen only during a tap or a key press, and
   *   gives a hidden page no frames
   */
  constructor(stage, notify) {
    this.stage = stage;
    this.notify = notify;
    /** @type {PageEvent[]} */
    this.events = [];
    this.pressed = false;
    this.releasedAt = -Infinity;
    this.listenToPointer();
    this.listenToMirror();
    document.addEventListener("keydown", (event) => this.takeKey(event));
    document.addEventListener("paste", (event) => this.takePaste(event));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      Array.from(event.dataTransfer ? event.dataTransfer.files : [], (file) => this.openFile(file));
    });
  }

  /**
   * @param {string} kind
   * @param {Partial<PageEvent>} details
   */
  add(kind, details) {
    this.events.push(pageEvent(kind, details));
    this.notify(["release", "use", "key", "text", "hidden"].includes(kind));
  }

  /** @param {File} file */
  openFile(file) {
    // One byte more than any pack may have, so that the engine refuses it in its own words.
    const mostBytes = 32 * 1024 * 1024 + 1;
    const reader = new FileReader();
    reader.addEventListener("loadend", () => {
      const bytes = new Uint8Array(/** @type {ArrayBuffer} */ (reader.result));
      this.add("file", { text: file.name, bytes });
    });
    reader.readAsArrayBuffer(file.slice(0, mostBytes));
  }

  listenToPointer() {
    /** @type {(event: MouseEvent) => {x: number, y: number}} */
    const placeOf = (event) => ({ x: event.clientX, y: event.clientY });
    this.stage.addEventListener("pointerdown", (event) => {
      // A screen reader's tap on an item that is scrolled out of view arrives as a click.
      const unseen = event.target instanceof Element && event.target.matches(".unseen");
      if (event.isPrimary && event.button === 0 && !unseen) {
        this.pressed = true;
        this.add("press", placeOf(event));
      }
    });
    window.addEventListener("pointermove", (event) => {
      if (event.isPrimary) {
        this.add("move", placeOf(event));
      }
    });
    window.addEventListener("pointerup", (event) => this.release(event, placeOf(event)));
    window.addEventListener("pointercancel", (event) => this.release(event, {}));
    this.stage.addEventListener("mousedown", (event) => {
      // The focus ring is for the keyboard.
      if (!(event.target instanceof HTMLInputElement)) {
        event.preventDefault();
        this.stage.focus({ preventScroll: true });
      }
    });
    this.stage.addEventListener("wheel", (event) => {
      const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
      this.add("wheel", Object.assign({ notches: -event.deltaY / perNotch }, placeOf(event)));
    }, { passive: true });
  }

  /**
   * @param {PointerEvent} event
   * @param {Partial<PageEvent>} place
   */
  release(event, place) {
    if (event.isPrimary && this.pressed) {
      this.pressed = false;
      this.releasedAt = event.timeStamp;
      this.add("release", place);
    }
  }

  listenToMirror() {
    this.stage.addEventListener("click", (event) => {
      const followsRelease = event.timeStamp - this.releasedAt < 500;
      this.releasedAt = -Infinity;
      if (itemOf(event) && !followsRelease) {
        this.add("use", { text: itemOf(event) });
      }
    });
    this.stage.addEventListener("focusin", (event) => {
      if (itemOf(event)) {
        this.add("focus", { text: itemOf(event) });
      }
    });
    this.stage.addEventListener("input", (event) => {
      this.takeTyping(/** @type {HTMLInputElement} */ (event.target), event);
    });
    this.stage.addEventListener("compositionend", (event) => {
      /** @type {HTMLElement} */ (event.target).dataset.composing = "false";
    });
  }

  /**
   * A phone's keyboard replaces whole words, so the change is worked out from the field's text.
   * @param {HTMLInputElement} field
   * @param {Event} event
   */
  takeTyping(field, event) {
    field.dataset.composing = String(event instanceof InputEvent && event.isComposing);
    const before = Array.from(field.dataset.accepted || "");
    const after = Array.from(field.value);
    let kept = 0;
    while (kept < before.length && before[kept] === after[kept]) {
      kept += 1;
    }
    // A frame in between would put half of the change into the field, and move its caret.
    this.events.push(
      pageEvent("use", { text: itemOf(event) }),
      ...before.slice(kept).map(() => pageEvent("key", { text: "Backspace" })),
      pageEvent("text", { text: after.slice(kept).join("") }));
    this.notify(true);
  }

  /**
   * A field takes its own, unless it would run the lines together. One digit must not play a pit.
   * @param {ClipboardEvent} event
   */
  takePaste(event) {
    const text = event.clipboardData ? event.clipboardData.getData("text/plain") : "";
    if (text.length > 2 && (!(event.target instanceof HTMLInputElement) || /[\r\n]/.test(text))) {
      event.preventDefault();
      this.add("text", { text });
    }
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    const inField = event.target instanceof HTMLInputElement;
    if (isShortcut || (inField && event.key !== "Enter" && event.key !== "Escape")) {
      return;
    }
    if (event.key === "Tab" && event.target === this.stage && this.stage.querySelector("input")) {
      // Only the screen knows which field has the caret.
      event.preventDefault();
      this.add("key", { text: event.shiftKey ? "ShiftTab" : "Tab" });
      return;
    }
    const repeats = screenKeys.includes(event.key);
    const isKey = repeats || pressingKeys.includes(event.key);
    if (isKey || Array.from(event.key).length === 1) {
      event.preventDefault();
      if (repeats || !event.repeat) {
        this.add(isKey ? "key" : "text", { text: event.key });
      }
    }
  }
}
