/* exported fromBase64, withEmphasisNamed */
/* global marked */

// The page's answers to engine/base/library_calls.hpp.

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
  return marked.parseInline(line).replace(/<em>/g, "i").replace(/<.em>/g, "I")
    .replace(/<strong>/g, "bb").replace(/<.strong>/g, "BB");
}
