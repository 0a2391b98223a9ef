// What stands in for a view that has nothing to show, or could not be read.

import { token } from "./api.js";
import { h } from "./dom.js";
import { here, link } from "./place.js";

export function notice(title, ...body) {
  return h("section.card.notice", h("h2", title), body);
}

/** failure explains a failed read and offers the next move. retry reads again. */
export function failure(error, retry) {
  const again = h("button", { type: "button", onclick: retry }, "Try again");
  const alert = (title, ...body) => h("section.card.notice", { role: "alert" }, h("h2", title), body);
  switch (error.status) {
    case 401:
      return tokenForm(retry);
    case 403:
      return alert("Not allowed", h("p", error.message), h("p", "Pick another space, or use another token."));
    case 404:
      return alert("Not found", h("p", error.message), h("p", "It may have been deleted, or be in another space."),
        h("a", { href: link({ section: here().section }) }, "Back to the list"));
    case 0:
      return alert("The service is not answering", h("p", "Check that ", h("code", "waymark serve"), " is still running."), again);
    case 503:
      return alert("The graph is not available", h("p", error.message), h("p", h("code", "waymark doctor"), " checks Neo4j."), again);
    default:
      return alert("This could not be shown", h("p", error.message), again);
  }
}

function tokenForm(retry) {
  const input = h("input", {
    type: "password", id: "token", required: true, autocomplete: "off", "aria-label": "Token", placeholder: "Token",
    // A header holds nothing else, and fetch would fail as if the service were down.
    pattern: "\\s*[!-~]+\\s*", title: "A token is ASCII text without spaces.",
  });
  const submit = (event) => {
    event.preventDefault();
    token.set(input.value.trim());
    retry();
  };
  return notice("This service needs a token",
    h("p", "It is kept in this tab only, until you close it."),
    token.get() && h("p.error", { role: "alert" }, "The service refused that token."),
    h("form", { onsubmit: submit }, input, h("button.primary", "Open")));
}
