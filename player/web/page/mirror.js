/* exported Mirror */

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function changeAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) {
    element.setAttribute(name, value);
  }
}

/**
 * The screen's text and controls as unseen elements, for screen readers and a phone's keyboard.
 * Each frame lists them between `begin` and `end`.
 */
class Mirror {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    this.root = stage.appendChild(document.createElement("div"));
    this.root.id = "mirror";
    this.announcer = stage.appendChild(document.createElement("div"));
    this.announcer.id = "announcer";
    this.announcer.setAttribute("aria-live", "polite");
    /** @type {Map<string, HTMLElement>} */
    this.elements = new Map();
    /** @type {Map<string, HTMLElement>} */
    this.listed = new Map();
    /** @type {HTMLElement} */
    this.latest = this.root;
    /** @type {string[]} */
    this.news = [];
    this.caption = "";
    /** @type {HTMLElement | null} */
    this.focused = null;
    /** @type {HTMLElement | null} */
    this.focusedBefore = null;
  }

  /** @param {string} language */
  begin(language) {
    changeAttribute(this.stage, "lang", language);
    this.listed = new Map();
    this.news = [];
    this.caption = "";
    this.focusedBefore = this.focused;
    this.focused = null;
  }

  /**
   * @param {string} id
   * @param {string} role
   * @param {string} text
   * @param {boolean} usable
   * @param {boolean} focused
   */
  add(id, role, text, usable, focused) {
    let key = `${role} ${id}`;
    while (this.listed.has(key)) {
      key += "+";
    }
    const element = this.elements.get(key) || this.create(id, role);
    this.listed.set(key, element);
    this.latest = element;
    if (focused) {
      this.focused = element;
    }
    if (element instanceof HTMLInputElement) {
      this.showField(element, text);
    } else if (role === "label") {
      this.showLabel(element, text);
    } else {
      changeAttribute(element, "aria-label", text);
      changeAttribute(element, "aria-disabled", String(!usable));
      changeAttribute(element, "tabindex", usable ? "0" : "-1");
    }
  }

  /**
   * Places the element that was added last.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  place(x, y, width, height) {
    const seen = width > 0 && height > 0;
    const style = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    changeAttribute(this.latest, "class", seen ? "" : "unseen");
    changeAttribute(this.latest, "style", seen ? style : "");
  }

  end() {
    const hadFocus = this.stage.contains(document.activeElement);
    for (const [key, element] of this.elements) {
      if (!this.listed.has(key)) {
        element.remove();
      }
    }
    this.elements = this.listed;
    let next = this.root.firstChild;
    for (const element of this.elements.values()) {
      if (element === next) {
        next = next.nextSibling;
      } else {
        this.root.insertBefore(element, next);
      }
    }
    if (hadFocus) {
      this.followFocus();
    }
    if (this.news.length > 0) {
      this.announcer.textContent = this.news.join("\n");
    }
  }

  /**
   * @param {string} id
   * @param {string} role
   * @returns {HTMLElement}
   */
  create(id, role) {
    const tag = { label: "p", "text-field": "input" }[role] || "button";
    const element = document.createElement(tag);
    element.dataset.id = id;
    if (element instanceof HTMLInputElement) {
      element.autocomplete = "off";
      element.spellcheck = false;
    }
    return element;
  }

  /**
   * @param {HTMLElement} label
   * @param {string} text
   */
  showLabel(label, text) {
    this.caption = text;
    if (label.textContent === text) {
      return;
    }
    label.textContent = text;
    // A clock would be read out every second, and a live class's sign twice for each answer.
    if (/[^\d\s:]/.test(text) && label.dataset.id !== "delivery") {
      this.news.push(text);
    }
  }

  /**
   * @param {HTMLInputElement} field
   * @param {string} text
   */
  showField(field, text) {
    changeAttribute(field, "aria-label", this.caption);
    field.dataset.accepted = text;
    // A phone's keyboard loses its place if the text changes under a half-typed word.
    if (field.value !== text && field.dataset.composing !== "true") {
      const fromEnd = field.value.length - (field.selectionEnd || 0);
      field.value = text;
      if (document.activeElement === field) {
        const caret = Math.max(0, text.length - fromEnd);
        field.setSelectionRange(caret, caret);
      }
    }
  }

  followFocus() {
    const typing = document.activeElement instanceof HTMLInputElement;
    const moved = this.focused !== this.focusedBefore && (this.focused !== null || !typing);
    if (moved || !this.stage.contains(document.activeElement)) {
      (this.focused || this.stage).focus({ preventScroll: true });
    }
  }
}
