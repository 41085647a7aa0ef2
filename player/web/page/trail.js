/* exported Trail, linkedStep */

/** @returns {string} the `LESSON/STEP` in the page's address, if any */
function linkedStep() {
  return new URLSearchParams(window.location.hash.slice(1)).get("step") || "";
}

/**
 * Keeps an entry in the browser's history for each open screen, so that Back closes one, and the
 * current step in the address, so that a reload comes back to it.
 */
class Trail {
  /**
   * @param {() => void} goBack
   * @param {(address: string) => void} followLink
   */
  constructor(goBack, followLink) {
    this.depth = Number(window.history.state) || 1;
    /** A jump through the history ends only with its event. */
    this.jumping = false;
    this.usable = true;
    window.addEventListener("popstate", (event) => {
      const from = this.depth;
      const wasJumping = this.jumping;
      this.jumping = false;
      this.depth = Number(event.state) || from + 1;
      if (!event.state) {
        followLink(linkedStep());
      }
      for (let screens = from - this.depth; screens > 0 && !wasJumping; screens -= 1) {
        goBack();
      }
    });
  }

  /**
   * @param {number} depth how many screens are open
   * @param {string} step
   */
  follow(depth, step) {
    if (this.jumping || !this.usable) {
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
    if (window.history.state !== this.depth) {
      window.history.replaceState(this.depth, "", page);
    }
    if (depth < this.depth) {
      this.jumping = true;
      window.history.go(depth - this.depth);
      return;
    }
    while (this.depth < depth) {
      window.history.pushState(this.depth + 1, "", page);
      this.depth += 1;
    }
    if (step !== linkedStep()) {
      const link = `#step=${step.split("/").map(encodeURIComponent).join("/")}`;
      window.history.replaceState(depth, "", step ? page + link : page);
    }
  }
}
