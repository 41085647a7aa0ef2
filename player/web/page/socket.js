/* exported ClassSocket */

/** One connection to the live class that served this page. */
class ClassSocket {
  /**
   * @param {string} path
   * @param {() => void} notify
   */
  constructor(path, notify) {
    /** @type {string[]} */
    this.unsent = [];
    /** @type {string[]} */
    this.received = [];
    this.socket = new WebSocket(`ws://${window.location.host}${path}`);
    this.socket.onopen = () => this.unsent.splice(0).forEach((text) => this.socket.send(text));
    this.socket.onmessage = (event) => {
      this.received.push(String(event.data));
      notify();
    };
    this.socket.onclose = notify;
  }

  /** @param {string} text */
  send(text) {
    if (this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(text);
    } else {
      this.unsent.push(text);
    }
  }

  /** @returns {string[]} */
  take() {
    return this.received.splice(0);
  }

  /** @returns {boolean} */
  isClosed() {
    return this.socket.readyState > WebSocket.OPEN;
  }

  close() {
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }
}
