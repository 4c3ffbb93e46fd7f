// For a page that embeds embed.html: keeps each <iframe data-ruleseer> as tall as its board,
// and tells it which page it is on.

const frames = () => document.querySelectorAll<HTMLIFrameElement>("iframe[data-ruleseer]");

addEventListener(
  "message",
  ({ source, data }: MessageEvent<{ type?: unknown; height?: unknown } | null>) => {
    if (data?.type !== "ruleseer-height" || typeof data.height !== "number") return;
    for (const frame of frames()) {
      if (frame.contentWindow !== source) continue;
      frame.style.height = `${data.height}px`;
      frame.contentWindow?.postMessage({ type: "ruleseer-page", page: location.pathname }, "*");
    }
  },
);
for (const frame of frames()) frame.contentWindow?.postMessage("ruleseer-measure", "*");

export {};
