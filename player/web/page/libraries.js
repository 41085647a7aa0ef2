/* exported fromBase64, unpacked, withEmphasisNamed */
/* global embedded, markdownIt */

/**
 * @param {string} z85
 * @returns {Uint8Array}
 */
function fromZ85(z85) {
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
  return new Uint8Array(bytes.buffer);
}

/**
 * Undoes `packed` of bundle.sh.
 * @param {string} id
 * @returns {Promise<Uint8Array>}
 */
async function unpacked(id) {
  const { instance } = await WebAssembly.instantiate(fromBase64(embedded("unpacker")));
  const { memory, malloc, unpack } = /** @type {Unpacker} */ (instance.exports);
  const packed = fromZ85(embedded(id).trim());
  const size = Number(/** @type {HTMLElement} */ (document.getElementById(id)).dataset.size);
  const from = malloc(packed.length);
  const to = malloc(size);
  new Uint8Array(memory.buffer).set(packed, from);
  if (!unpack(from, packed.length, to, size)) {
    throw new Error(`The page's ${id} is damaged.`);
  }
  return new Uint8Array(memory.buffer.slice(to, to + size));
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
