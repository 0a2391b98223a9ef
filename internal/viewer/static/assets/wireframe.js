// Draws a screen from its tree, for steps that have no screenshot.

import { svg } from "./dom.js";

// Real screens have a few hundred nodes. Past this many the drawing is noise, and slow.
const MAX_NODES = 1500;
const LINE_HEIGHT = 1.25;

/** wireframe gives the shapes of a screen, in the screen's own pixels. */
export function wireframe({ nodes, width, height }) {
  // One hundredth of the short side: a phone's body text is about 4 of these.
  const unit = Math.min(width, height) / 100;
  const shapes = (nodes ?? [])
    .map((node) => ({ node, box: clip(node.bounds, width, height) }))
    .filter(({ box }) => box.width > 0 && box.height > 0)
    .slice(0, MAX_NODES)
    .map(({ node, box }) => draw(node, box, unit));
  return svg("g.wireframe", { "stroke-width": unit / 3 }, shapes);
}

/** clip turns [left, top, right, bottom] into the part of it that is on the screen. */
export function clip([left, top, right, bottom], width, height) {
  const x = Math.max(left, 0);
  const y = Math.max(top, 0);
  return { x, y, width: Math.min(right, width) - x, height: Math.min(bottom, height) - y };
}

function draw(node, box, unit) {
  const kind = node.class ?? "";
  if (node.editable) {
    const text = node.text || node.description;
    return [svg("rect.field", { ...box, rx: unit }), label(text, box, unit, { inset: 2 * unit, faint: !node.text })];
  }
  if (node.checkable && !node.text) return toggle(node, box, unit);
  const filled = kind.includes("Button") || kind.includes("Image");
  // A container's description repeats its children's text, so only a control's is drawn.
  const text = node.text || (filled ? node.description : "");
  return [
    filled && svg("rect.button", { ...box, rx: Math.min(box.height / 2, 3 * unit) }),
    !filled && node.clickable && svg("rect.row", { ...box, rx: unit }),
    label(text, box, unit, { centred: filled, faint: !node.text, inset: node.clickable && !filled ? unit : 0 }),
  ];
}

function toggle(node, box, unit) {
  const radius = Math.min(box.height / 2, box.width / 4, 2.8 * unit);
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  return svg(node.checked ? "g.toggle.on" : "g.toggle",
    svg("rect", { x: x - 2 * radius, y: y - radius, width: 4 * radius, height: 2 * radius, rx: radius }),
    svg("circle", { cx: node.checked ? x + radius : x - radius, cy: y, r: 0.7 * radius }));
}

function label(text, box, unit, { centred, faint, inset = 0 }) {
  if (!text) return null;
  const room = box.width - 2 * inset;
  // Shrink a little before wrapping, as a label was usually sized for its box.
  const size = Math.max(Math.min(4.4 * unit, 0.8 * box.height, room / ems(text)), 3 * unit);
  const lines = wrap(text, room / size, Math.max(1, Math.floor(box.height / (size * LINE_HEIGHT))));
  const top = box.height / 2 - ((lines.length - 1) * size * LINE_HEIGHT) / 2;
  // A nested svg clips what it holds.
  return svg("svg", box, lines.map((line, i) => svg(faint ? "text.faint" : "text", {
    x: centred ? box.width / 2 : inset,
    y: top + i * size * LINE_HEIGHT,
    "font-size": size,
    "text-anchor": centred ? "middle" : "start",
  }, line)));
}

// ems estimates a text's width: Han and emoji are square, the rest a little over half that.
function ems(text) {
  let width = 0;
  for (const char of text) width += char.codePointAt(0) >= 0x2e80 ? 1 : 0.55;
  return width;
}

function wrap(text, room, maxLines) {
  const lines = [""];
  for (const char of text.replace(/\s+/g, " ")) {
    const line = lines.at(-1);
    if (line === "" || ems(line + char) <= room + 0.01) {
      lines[lines.length - 1] += char;
    } else if (lines.length === maxLines) {
      lines[lines.length - 1] = `${[...line].slice(0, -1).join("")}…`;
      break;
    } else {
      const cut = (line + char).lastIndexOf(" ") + 1 || line.length;
      lines.splice(-1, 1, line.slice(0, cut), (line + char).slice(cut));
    }
  }
  return lines;
}
