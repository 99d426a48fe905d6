// Small helpers for building the table's elements. Text always goes in as text.

const SVG = "http://www.w3.org/2000/svg";
const SPRITE = new URL("../art/sprite.svg", import.meta.url).pathname;

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Set attributes: `true` is present and empty, `false` and null are absent.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : value === false ? null : (value?.toString() ?? null);
    if (text === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string | null | false)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  assign(element, attributes);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/**
 * @param {string} className
 * @param {string} tag
 * @param {Attributes} attributes
 */
function picture(className, tag, attributes) {
  const svg = document.createElementNS(SVG, "svg");
  assign(svg, { class: className, "aria-hidden": "true" });
  assign(svg.appendChild(document.createElementNS(SVG, tag)), attributes);
  return svg;
}

/**
 * A symbol from the sprite sheet.
 * @param {string} id
 */
export function art(id, className = "") {
  return picture(className, "use", { href: `${SPRITE}#${id}` });
}

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  shield: "M12 3l7.5 2.7v6c0 4.4-3 7.6-7.5 9.3-4.5-1.7-7.5-4.9-7.5-9.3v-6z",
  frozen: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4L12 6.5 14.5 4M9.5 20l2.5-2.5 2.5 2.5",
  eye: "M2.5 12Q6 6 12 6t9.5 6Q18 18 12 18t-9.5-6zM12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z",
  back: "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 010 11H11",
  swap: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.2",
  last: "M12 9a3 3 0 100 6 3 3 0 000-6z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const svg = picture("glyph", "path", { d: ICONS[name] });
  assign(svg, {
    viewBox: "0 0 24 24",
    fill: "none",
    stroke: "currentColor",
    "stroke-width": 2.4,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  return svg;
}

/**
 * Set an element's place and size on the table.
 * @param {HTMLElement} element
 * @param {import("./types.js").Box} box
 */
export function put(element, { x, y, width, height }) {
  const [left, top, wide, tall] = [x, y, width, height].map((length) => `${Math.round(length)}px`);
  Object.assign(element.style, { left, top, width: wide, height: tall });
}

/**
 * Step an element's type down, through the sizes in centre.css, until its text fits.
 * @param {HTMLElement} element
 * @param {number} tightest The last step to try.
 * @returns {boolean} Whether it fits.
 */
export function fitText(element, tightest = 3) {
  for (let squeeze = 0; squeeze <= tightest; squeeze += 1) {
    element.dataset.squeeze = String(squeeze);
    if (element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth) return true;
  }
  return false;
}
