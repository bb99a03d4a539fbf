// Bundles /widget.js beside Next's export. It is a classic script with no React, and holds its style sheet as text.
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const minifiedText = {
  name: "minified-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

await build({
  entryPoints: ["src/widget/loader.ts"],
  outfile: "out/widget.js",
  bundle: true,
  minify: true,
  target: "es2022",
  plugins: [minifiedText],
});
