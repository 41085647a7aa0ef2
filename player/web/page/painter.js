/* exported Painter */

/**
 * @param {number} rgba
 * @returns {string}
 */
function cssColor(rgba) {
  return `rgba(${rgba >>> 24},${(rgba >>> 16) & 255},${(rgba >>> 8) & 255},${(rgba & 255) / 255})`;
}

/** The drawing primitives. A shape is traced, and then filled, stroked or clipped to. */
class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} requestFrame
   */
  constructor(canvas, requestFrame) {
    this.canvas = canvas;
    // A screen has one picture at most.
    this.picture = new Image();
    this.picture.addEventListener("load", requestFrame);
    this.pictureName = "";
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    /** @type {Map<string, number>} */
    this.widths = new Map();
  }

  /**
   * Gives the canvas one pixel for each of the screen's.
   * @param {number} width
   * @param {number} height
   */
  begin(width, height) {
    const across = Math.round(width * window.devicePixelRatio);
    const down = Math.round(height * window.devicePixelRatio);
    if (this.canvas.width !== across || this.canvas.height !== down) {
      this.canvas.width = across;
      this.canvas.height = down;
    }
    this.pen.setTransform(across / width, 0, 0, down / height, 0, 0);
    this.pen.lineCap = "round";
    this.pen.lineJoin = "round";
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} cornerRadius
   */
  traceBox(x, y, width, height, cornerRadius) {
    this.pen.beginPath();
    if (width <= 0 || height <= 0) {
      return;
    }
    const radius = Math.max(0, Math.min(cornerRadius, width / 2, height / 2));
    const quarter = Math.PI / 2;
    this.pen.arc(x + width - radius, y + height - radius, radius, 0, quarter);
    this.pen.arc(x + radius, y + height - radius, radius, quarter, 2 * quarter);
    this.pen.arc(x + radius, y + radius, radius, 2 * quarter, 3 * quarter);
    this.pen.arc(x + width - radius, y + radius, radius, 3 * quarter, 4 * quarter);
    this.pen.closePath();
  }

  beginLine() {
    this.pen.beginPath();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  lineTo(x, y) {
    this.pen.lineTo(x, y);
  }

  /** @param {number} color */
  fill(color) {
    this.pen.fillStyle = cssColor(color);
    this.pen.fill();
  }

  /**
   * @param {number} lineWidth
   * @param {number} color
   */
  stroke(lineWidth, color) {
    this.pen.lineWidth = lineWidth;
    this.pen.strokeStyle = cssColor(color);
    this.pen.stroke();
  }

  /**
   * @param {CanvasGradient} gradient
   * @param {number} from
   * @param {number} to
   */
  fillGradient(gradient, from, to) {
    gradient.addColorStop(0, cssColor(from));
    gradient.addColorStop(1, cssColor(to));
    this.pen.fillStyle = gradient;
    this.pen.fill();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} _width
   * @param {number} height
   * @param {number} from
   * @param {number} to
   */
  fillDownwards(x, y, _width, height, from, to) {
    this.fillGradient(this.pen.createLinearGradient(x, y, x, y + height), from, to);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} from
   * @param {number} to
   */
  fillOutwards(x, y, width, height, from, to) {
    this.pen.save();
    this.pen.transform(width / 2, 0, 0, height / 2, x + width / 2, y + height / 2);
    this.fillGradient(this.pen.createRadialGradient(0, 0, 0, 0, 0, 1), from, to);
    this.pen.restore();
  }

  /**
   * @param {number} size
   * @param {string} style
   */
  chooseFont(size, style) {
    this.pen.font = `${style} ${size}px Andika, "Segoe UI", Roboto, system-ui, sans-serif`;
    // Andika kerns some letters so close to a space that two words read as one.
    this.pen.fontKerning = "none";
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {string} words
   * @param {number} size
   * @param {string} style
   * @param {number} color
   */
  text(x, y, words, size, style, color) {
    this.chooseFont(size, style);
    this.pen.fillStyle = cssColor(color);
    // This puts the space after a word in Arabic letters on its left.
    this.pen.direction = /[\u0590-\u08ff]/.test(words) && !/[a-z]/i.test(words) ? "rtl" : "ltr";
    this.pen.textAlign = "left";
    this.pen.fillText(words, x, y);
  }

  /**
   * @param {string} words
   * @param {number} size
   * @param {string} style
   * @returns {number}
   */
  measure(words, size, style) {
    const mostRemembered = 8000;
    const key = `${size} ${style} ${words}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      if (this.widths.size > mostRemembered) {
        this.widths.clear();
      }
      this.chooseFont(size, style);
      width = this.pen.measureText(words).width;
      this.widths.set(key, width);
    }
    return width;
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  hasImage(name) {
    return name === this.pictureName;
  }

  /**
   * @param {string} name
   * @param {string} url
   */
  loadImage(name, url) {
    this.pictureName = name;
    this.picture.src = url;
  }

  /**
   * Draws the image that was loaded last, or a grey box until it is ready or if it is broken.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  image(x, y, width, height) {
    const isReady = this.picture.complete && this.picture.naturalWidth > 0;
    this.pen.fillStyle = isReady ? "#fff" : "#d0d0d0";
    this.pen.fillRect(x, y, width, height);
    if (isReady) {
      this.pen.imageSmoothingQuality = "high";
      this.pen.drawImage(this.picture, x, y, width, height);
    }
  }

  pushClip() {
    this.pen.save();
    this.pen.clip();
  }

  popClip() {
    this.pen.restore();
  }
}
