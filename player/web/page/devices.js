/* exported Devices */

/** Sound, the clipboard, files and the full screen. */
class Devices {
  /** @param {(file: File) => void} openFile */
  constructor(openFile) {
    this.openFile = openFile;
    /** @type {AudioContext | null} */
    this.audio = null;
  }

  /**
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  play(samples, sampleRate) {
    if (!window.AudioContext) {
      return;
    }
    this.audio = this.audio || new AudioContext();
    const source = this.audio.createBufferSource();
    source.buffer = this.audio.createBuffer(1, samples.length, sampleRate);
    source.buffer.getChannelData(0).set(samples);
    source.connect(this.audio.destination);
    source.start();
    this.audio.resume();
  }

  /**
   * @param {string} text
   * @param {string} instruction for copying it by hand
   * @returns {boolean} whether it is surely on the clipboard
   */
  copy(text, instruction) {
    // The old way, since a page that a phone opens from a chat often has no navigator.clipboard.
    const before = document.activeElement;
    const field = document.body.appendChild(document.createElement("textarea"));
    field.readOnly = true;
    field.value = text;
    field.select();
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    if (before instanceof HTMLElement) {
      before.focus({ preventScroll: true });
    }
    if (!copied) {
      window.prompt(instruction, text);
    }
    return copied;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
  }

  chooseFile() {
    const chooser = document.createElement("input");
    chooser.type = "file";
    chooser.addEventListener("change", () => Array.from(chooser.files || [], this.openFile));
    chooser.click();
  }

  /** @param {boolean} full */
  setFullScreen(full) {
    if (full && document.fullscreenEnabled) {
      document.documentElement.requestFullscreen();
    } else if (!full && document.fullscreenElement) {
      document.exitFullscreen();
    }
  }
}
