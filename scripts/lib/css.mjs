// Style sheets are written in today's CSS, and rewritten for the `browserslist` of package.json.
import browserslist from "browserslist";
import { browserslistToTargets, bundle } from "lightningcss";

/** An esbuild plugin. With the loader "text", a script imports a style sheet as a string. */
export const lowerCss = (loader) => ({
  name: "lower-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => {
      const targets = browserslistToTargets(browserslist(undefined, { path }));
      return { contents: bundle({ filename: path, targets, minify: true }).code, loader };
    });
  },
});
