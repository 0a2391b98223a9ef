// Where the viewer is. All of it lives in the address, so any view can be linked:
// #/episodes?id=ID&step=3&space=team. Ids are in the query because they may be any text.

/** here reads the address: {section, id, space, spaceNamed, q, step}. */
export function here() {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const params = new URLSearchParams(query.join("?"));
  return {
    section: path || "episodes",
    id: params.get("id") ?? "",
    space: params.get("space") || "default",
    spaceNamed: params.has("space"),
    q: params.get("q") ?? "",
    step: params.has("step") ? Number(params.get("step")) : null,
  };
}

/** link gives the address of a place, in the current space unless it names one. */
export function link({ section, id, space = here().space, q, step }) {
  const params = new URLSearchParams();
  if (id) params.set("id", id);
  if (step != null) params.set("step", step);
  if (q) params.set("q", q);
  if (space !== "default") params.set("space", space);
  const query = params.toString();
  return `#/${section}${query && `?${query}`}`;
}

/** remember notes a change within a view, without adding to the history. */
export function remember(change) {
  history.replaceState(null, "", link({ ...here(), ...change }));
}
