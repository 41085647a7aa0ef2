/* global ClassSocket, Devices, Inputs, Mirror, PageStorage, Painter, Trail, Voice */
/* global linkedStep, loadEngine, unpacked */

/**
 * @param {string} id
 * @returns {string}
 */
function embedded(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id)).textContent || "";
}

/** @returns {string} the teacher's choice, else the browser's if the pack has it */
function startingLanguage() {
  const root = document.documentElement;
  const offered = (root.dataset.languages || "").split(" ");
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((code) => offered.includes(code)) || root.lang;
}

/** All that the engine's host (player.cpp) knows of the browser. */
class Page {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    // Only the page of a live class has one, and that has no pack.
    this.socketPath = document.body.dataset.socket || "";
    this.pack = this.socketPath ? "" : embedded("pack");
    this.language = startingLanguage();
    this.followsDevice = document.documentElement.hasAttribute("data-languages");
    this.address = linkedStep();
    this.painter = new Painter(
      stage.appendChild(document.createElement("canvas")), () => this.requestFrame());
    this.painter.canvas.setAttribute("aria-hidden", "true");
    this.storage = new PageStorage();
    this.mirror = new Mirror(stage);
    this.inputs = new Inputs(stage, (urgent) => (urgent ? this.draw() : this.requestFrame()));
    this.devices = new Devices((file) => this.inputs.openFile(file));
    this.voice = new Voice(() => this.requestFrame());
    this.trail = new Trail(
      () => this.inputs.add("key", { text: "Escape" }),
      (address) => this.inputs.add("link", { text: address }));
    /** @type {Engine | null} */
    this.engine = null;
    this.isClassMode = false;
    this.drawing = false;
    this.frameRequest = 0;
    this.timer = 0;
    this.listenToBrowser();
  }

  listenToBrowser() {
    for (const change of ["resize", "popstate", "pageshow"]) {
      window.addEventListener(change, () => this.requestFrame());
    }
    this.painter.canvas.addEventListener("contextrestored", () => this.requestFrame());
    window.addEventListener("storage", () => this.inputs.add("stored", {}));
    document.addEventListener("fullscreenchange", () => {
      this.inputs.add("full-screen", { text: String(Boolean(document.fullscreenElement)) });
    });
    document.addEventListener("keydown", (event) => {
      // A page cannot leave the browser's own full screen, so the settings could not either.
      if (event.key === "F11" && document.fullscreenEnabled) {
        event.preventDefault();
        this.devices.setFullScreen(!document.fullscreenElement);
      } else if (event.key === "F5" && this.isClassMode && !event.ctrlKey) {
        // A presenter's clicker starts a show with it, and a reload would lose the teams' points.
        event.preventDefault();
        this.devices.setFullScreen(true);
      }
    });
    document.addEventListener("visibilitychange", () => {
      this.inputs.add("hidden", { text: String(document.hidden) });
    });
    window.addEventListener("online", () => this.inputs.add("online", {}));
  }

  /** @returns {ClassSocket} */
  dial() {
    // A hidden page gets no frames.
    return new ClassSocket(
      this.socketPath, () => (document.hidden ? this.draw() : this.requestFrame()));
  }

  /** @param {Engine} engine */
  start(engine) {
    engine.page = this;
    engine._start();
    this.engine = engine;
    this.stage.focus();
    this.draw();
  }

  /** @returns {PageEvent[]} */
  takeEvents() {
    return this.inputs.events.splice(0);
  }

  requestFrame() {
    window.cancelAnimationFrame(this.frameRequest);
    this.frameRequest = window.requestAnimationFrame(() => this.draw());
  }

  requestWork() {
    window.setTimeout(() => this.engine && this.engine._work());
  }

  draw() {
    const { width, height } = this.stage.getBoundingClientRect();
    if (this.drawing) {
      this.requestFrame();
      return;
    }
    if (!this.engine || width === 0 || height === 0) {
      return;
    }
    this.drawing = true;
    this.painter.begin(width, height);
    const wait = this.engine._frame(width, height, performance.now() / 1000);
    this.drawing = false;
    window.clearTimeout(this.timer);
    if (wait === 0) {
      this.requestFrame();
    } else if (wait > 0) {
      this.timer = window.setTimeout(() => this.requestFrame(), wait * 1000);
    }
  }
}

/** The still diagrams come back if this browser cannot run the lessons. */
async function startPlayer() {
  const stills = /** @type {HTMLElement} */ (document.getElementById("stills"));
  const stage = document.body.appendChild(document.createElement("main"));
  stage.id = "player";
  stage.tabIndex = -1;
  stills.hidden = true;
  try {
    const loader = document.createElement("script");
    loader.textContent = new TextDecoder().decode(await unpacked("loader"));
    document.body.appendChild(loader);
    const engine = await loadEngine({ wasmBinary: await unpacked("engine") });
    new Page(stage).start(engine);
  } catch (failure) {
    stage.remove();
    stills.hidden = false;
    throw failure;
  }
}

startPlayer();
