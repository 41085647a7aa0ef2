/* exported Voice */

/** A little slower than usual, for a child who follows the text. */
const speechRate = 0.9;

/** The browser's speech synthesis, with only those voices that need no network. */
class Voice {
  /** @param {() => void} notify called when there are new voices, or speech has ended */
  constructor(notify) {
    this.notify = notify;
    /** @type {SpeechSynthesisVoice[]} */
    this.voices = [];
    /**
     * What has not been said to its end. Some browsers forget an utterance that nobody holds.
     * @type {Set<SpeechSynthesisUtterance>}
     */
    this.unsaid = new Set();
    if (window.speechSynthesis) {
      this.listVoices();
      // Older Safari has the property, but takes no listeners.
      window.speechSynthesis.onvoiceschanged = () => {
        this.listVoices();
        notify();
      };
      window.addEventListener("pagehide", () => this.stop());
    }
  }

  /** Those of the user's own region come first, and then the device's default. */
  listVoices() {
    /** @type {(voice: SpeechSynthesisVoice) => number} */
    const merit = (voice) =>
      2 * Number(navigator.languages.includes(voice.lang)) + Number(voice.default);
    this.voices = window.speechSynthesis.getVoices()
      .filter((voice) => voice.localService)
      .sort((left, right) => merit(right) - merit(left));
  }

  /**
   * @param {string} language
   * @returns {SpeechSynthesisVoice | undefined}
   */
  find(language) {
    return this.voices.find((voice) => voice.lang.split(/[-_]/)[0].toLowerCase() === language);
  }

  /** @returns {boolean} */
  isSpeaking() {
    return this.unsaid.size > 0;
  }

  stop() {
    if (this.isSpeaking()) {
      this.unsaid.clear();
      window.speechSynthesis.cancel();
    }
  }

  /**
   * Says the words after all that was added before.
   * @param {string} language
   * @param {string} words
   */
  add(language, words) {
    const voice = this.find(language);
    if (!voice || document.hidden) {
      return;
    }
    // Some voices take angle or square brackets as markup.
    const utterance = new SpeechSynthesisUtterance(words.replace(/[<>[\]]/g, " "));
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.rate = speechRate;
    utterance.onend = utterance.onerror = () => {
      this.unsaid.delete(utterance);
      this.notify();
    };
    this.unsaid.add(utterance);
    window.speechSynthesis.speak(utterance);
  }
}
