// The HTML that puts a board on another site. `site` is the address of the demo.

/** The attributes of `<ruleseer-board>`, which are also the parameters of the iframe page. */
export type Settings = Record<string, string>;

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** JSON reads better between single quotes. */
function attribute(name: string, value: string): string {
  const text = escapeHtml(value).replaceAll("'", "&#39;");
  return text.includes('"') ? `${name}='${text}'` : `${name}="${text}"`;
}

export function elementSnippet(site: URL, settings: Settings): string {
  const attributes = Object.entries(settings).map(([name, value]) => attribute(name, value));
  return [
    `<script ${attribute("src", new URL("ruleseer.js", site).href)} defer></script>`,
    `<ruleseer-board ${attributes.join(" ")}></ruleseer-board>`,
  ].join("\n");
}

/** The token of a link, if there is one, goes in the fragment, which no server sees. */
export function frameSnippet(site: URL, settings: Settings, title: string, token = ""): string {
  const page = new URL("embed.html", site);
  page.search = new URLSearchParams(settings).toString();
  page.hash = token;
  const attributes = [attribute("src", page.href), attribute("title", title)];
  return [
    `<iframe ${attributes.join(" ")} data-ruleseer allow="clipboard-write" width="100%" height="800" frameborder="0"></iframe>`,
    `<script ${attribute("src", new URL("resize.js", site).href)} defer></script>`,
  ].join("\n");
}
