/* exported fromBase64, unpacked, withEmphasisNamed */
/* global markdownIt, pako */

/**
 * Undoes `packed` of bundle.sh.
 * @param {string} z85
 * @returns {Uint8Array}
 */
function unpacked(z85) {
  const digits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&~>()[]{}@%$#";
  const values =
    Array.from({ length: 128 }, (_, code) => digits.indexOf(String.fromCharCode(code)));
  const bytes = new DataView(new ArrayBuffer(z85.length / 5 * 4));
  for (let group = 0; 5 * group < z85.length; ++group) {
    let number = 0;
    for (let at = 5 * group; at < 5 * group + 5; ++at) {
      number = 85 * number + values[z85.charCodeAt(at)];
    }
    bytes.setUint32(4 * group, number);
  }
  return pako.inflate(new Uint8Array(bytes.buffer));
}

// The rest answers engine/base/browser/library_calls.cpp.

/**
 * @param {string} digits
 * @returns {Uint8Array} nothing if the digits are not base 64
 */
function fromBase64(digits) {
  try {
    return Uint8Array.from(atob(digits), (byte) => byte.charCodeAt(0));
  } catch (notBase64) {
    return new Uint8Array();
  }
}

/**
 * @param {string} line
 * @returns {string}
 */
function withEmphasisNamed(line) {
  const state = new markdownIt.state_inline(line, null, null, []);
  while (state.pos < line.length) {
    if (!markdownIt.emphasis.tokenize(state)) {
      state.pending += line[state.pos++];
    }
  }
  state.pushPending();
  markdownIt.balance_pairs(state);
  markdownIt.emphasis.postProcess(state);
  /** @type {Record<string, string>} */
  const names = { em_open: "i", em_close: "I", strong_open: "bb", strong_close: "BB" };
  return state.tokens.map((token) => names[token.type] || token.content).join("");
}
