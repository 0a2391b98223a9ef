// A row of screens to choose from, and a panel for the chosen one.

import { h, show } from "./dom.js";
import { remember } from "./place.js";
import { screen } from "./screen.js";

/**
 * filmstrip shows frames: {step, screen, action, target, tone, tag, caption}.
 * detail(frame, options) fills the panel, and passes options on to screen.
 * It gives {element, ready, open}; open(step, bounds) goes to a step and
 * outlines a witness on its screen.
 */
export function filmstrip(reader, frames, firstStep, detail) {
  let selected = Math.max(0, frames.findIndex((frame) => frame.step === firstStep));
  const options = { tree: false };

  const tabs = frames.map((frame, i) => h("button.frame", {
    type: "button", role: "tab", id: `frame-${i}`, "aria-controls": "step", "data-tone": frame.tone,
    "aria-label": [frame.final ? "End" : `Step ${frame.step}`, frame.tag, frame.caption].filter(Boolean).join(", "),
    onclick: () => choose(i),
  }, h("span.tag", h("b", frame.final ? "End" : frame.step), frame.tag), screen(reader, frame), h("span.caption", { dir: "auto" }, frame.caption)));
  const strip = h("div.strip", { role: "tablist", "aria-label": "Steps" }, tabs);
  const panel = h("div.panel", { role: "tabpanel", id: "step", tabindex: 0 });

  function draw(witness) {
    tabs.forEach((tab, i) => {
      tab.setAttribute("aria-selected", i === selected);
      tab.tabIndex = i === selected ? 0 : -1;
    });
    const tab = tabs[selected];
    panel.setAttribute("aria-labelledby", tab.id);
    panel.dataset.tone = frames[selected].tone;
    show(panel, detail({ ...frames[selected], witness }, options));
    strip.scrollLeft = Math.min(Math.max(strip.scrollLeft, tab.offsetLeft + 1.5 * tab.offsetWidth - strip.clientWidth), tab.offsetLeft - 0.5 * tab.offsetWidth);
  }

  function choose(i, witness) {
    selected = Math.min(Math.max(i, 0), frames.length - 1);
    remember({ step: frames[selected].step });
    draw(witness);
    tabs[selected].focus({ preventScroll: true });
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select")) return;
    const ends = strip.contains(event.target) ? { Home: 0, End: frames.length - 1 } : {};
    const next = { ArrowLeft: selected - 1, ArrowRight: selected + 1, ...ends }[event.key];
    if (next == null) return;
    event.preventDefault();
    choose(next);
  }, { signal: reader.signal });

  const toggle = h("input", {
    type: "checkbox", id: "wireframes",
    onchange: () => {
      options.tree = toggle.checked;
      draw();
    },
  });
  const element = h("section.card.filmstrip", strip, panel,
    h("footer.line.meta",
      h("span.keys", h("kbd", "←"), " ", h("kbd", "→"), " move between steps"),
      frames.some((frame) => frame.screen?.screenshot_id) && h("label.line", toggle, "Show the tree in place of the screenshot")));

  function open(step, bounds) {
    const i = frames.findIndex((frame) => frame.step === step);
    choose(i < 0 ? frames.length - 1 : i, i < 0 ? null : bounds);
    panel.scrollIntoView({ block: "nearest" });
  }
  return { element, ready: draw, open };
}

/** finalFrame gives the frames to add for the screen after the last action: one or none. */
export function finalFrame(ref, steps) {
  if (!ref) return [];
  return [{ step: (steps.at(-1)?.step ?? -1) + 1, final: true, screen: ref, tone: "plain", caption: "Final screen" }];
}

/** figure is a large screen under its caption. */
export function figure(caption, picture, tone) {
  return h("figure", { "data-tone": tone }, h("figcaption.meta", caption), picture);
}
