/* exported Trail, linkedStep */

/** @returns {string} the `LESSON/STEP` in the page's address, if any */
function linkedStep() {
  return new URLSearchParams(window.location.hash.slice(1)).get("step") || "";
}

/**
 * Keeps at least one entry in the browser's history for each open screen, so that Back closes one,
 * and the current step in the address, so that a reload comes back to it. A screen that closes
 * leaves its entry: a reload can lose entries, and going back over those would leave the page.
 */
class Trail {
  /**
   * @param {() => void} goBack
   * @param {(address: string) => void} followLink
   */
  constructor(goBack, followLink) {
    this.entry = Number(window.history.state) || 1;
    this.screens = 1;
    this.usable = true;
    window.addEventListener("popstate", (event) => {
      const from = this.entry;
      this.entry = Number(event.state) || from + 1;
      if (!event.state) {
        followLink(linkedStep());
      } else if (this.entry < from && this.screens === 1) {
        window.history.go(-this.entry);
      }
      for (let backs = from - this.entry; backs > 0 && this.screens > 1; backs -= 1) {
        this.screens -= 1;
        goBack();
      }
    });
  }

  /**
   * @param {number} depth how many screens are open
   * @param {string} step
   */
  follow(depth, step) {
    this.screens = depth;
    if (!this.usable) {
      return;
    }
    try {
      this.write(depth, step);
    } catch (refusal) {
      // Some apps show a file at an address whose history cannot be written.
      this.usable = false;
    }
  }

  /**
   * @param {number} depth
   * @param {string} step
   */
  write(depth, step) {
    const page = window.location.href.split("#")[0];
    if (window.history.state !== this.entry) {
      window.history.replaceState(this.entry, "", page);
    }
    while (this.entry < depth) {
      window.history.pushState(this.entry + 1, "", page);
      this.entry += 1;
    }
    if (step !== linkedStep()) {
      const link = `#step=${step.split("/").map(encodeURIComponent).join("/")}`;
      window.history.replaceState(this.entry, "", step ? page + link : page);
    }
  }
}
