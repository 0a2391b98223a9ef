// Small pieces that several views show the same way.

import { h } from "./dom.js";

export const ROUTES = { replay: "Replay", reground: "Re-ground", fallback: "Fallback" };

export const number = (n) => n.toLocaleString("en");
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
export const percent = (share) => `${Math.round(100 * share)}%`;

/** words turns a code such as same_task into "same task". */
export const words = (code) => code.replaceAll("_", " ");

/** quoted shows someone else's text, keeping its direction from reordering ours. */
export const quoted = (text) => ["“", h("bdi", text), "”"];

export const badge = (text, tone = "plain") => h("span.badge", { "data-tone": tone }, text);

export const routeBadge = (route) => badge(ROUTES[route] ?? route, route);

/** verdict says how a run or an episode ended. */
export function verdict({ finished = true, success, self_reported }) {
  if (!finished) return badge("Open", "info");
  if (success == null) return badge("Not judged");
  const text = success ? "Succeeded" : "Failed";
  return badge(self_reported ? `${text}, self-reported` : text, success ? "good" : "bad");
}

export function when(timestamp) {
  const text = new Date(timestamp).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return h("time", { datetime: timestamp }, text);
}

/** change shows a recorded value and what replaced it. */
export function change({ old, new: replacement }) {
  return h("span.change", h("del", { dir: "auto" }, old), h("span.soft", { role: "img", "aria-label": "becomes" }, "→"), h("ins", { dir: "auto" }, replacement));
}

/** facts lists [name, value] pairs, leaving out those with no value. */
export function facts(pairs) {
  return h("dl.facts", pairs.filter(([, value]) => value).map(([name, value]) => [h("dt", name), h("dd", value)]));
}

export const served = (totals) => totals.replayed + totals.regrounded;

/** routeShares pairs each route with its number of steps. */
export function routeShares(totals) {
  return [["replay", totals.replayed], ["reground", totals.regrounded], ["fallback", totals.fallbacks]];
}

/** routeBar draws the share of each route. */
export function routeBar(totals) {
  const shares = routeShares(totals);
  const label = shares.map(([route, n]) => `${ROUTES[route]}: ${n}`).join(", ");
  return h("span.routes", { role: "img", "aria-label": label, title: label }, shares.filter(([, n]) => n > 0).map(([route, n]) => {
    const part = h("span", { "data-tone": route });
    part.style.flexGrow = n;
    return part;
  }));
}

/** legend names the colours of a routeBar. */
export function legend(totals) {
  return h("span.line.meta", routeShares(totals).map(([route, n]) => h("span.key", { "data-tone": route }, `${ROUTES[route]} ${number(n)}`)));
}

/** describe words an action, for steps that have no summary. */
export function describe(action, target) {
  const on = target?.label ? ` ${target.label}` : action.x != null ? ` at ${action.x}, ${action.y}` : "";
  switch (action.action_type) {
    case "click": return `Tap${on}`;
    case "double_tap": return `Double-tap${on}`;
    case "long_press": return `Long-press${on}`;
    case "input_text": return `Type “${action.text ?? ""}”${target?.label ? ` into ${target.label}` : ""}`;
    case "scroll": return `Scroll ${action.direction}`;
    case "swipe": return `Swipe ${action.direction}`;
    case "keyboard_enter": return "Press Enter";
    case "navigate_back": return "Go back";
    case "navigate_home": return "Go home";
    case "open_app": return `Open ${action.app_name}`;
    case "wait": return "Wait";
    case "answer": return `Answer “${action.text ?? ""}”`;
    case "status": return action.goal_status === "infeasible" ? "Give up" : "Finish";
    case "none": return "Do nothing";
    default: return words(action.action_type);
  }
}
