import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { licences } from "./licences.ts";

const build = (folder: string): string => fileURLToPath(new URL(`../../build/${folder}`, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { "@built": build("web") } },
  plugins: [licences(build("web/libraries/share/licenses"))],
  worker: { format: "es" },
  build: {
    outDir: build("site"),
    emptyOutDir: true,
    // The Content-Security-Policy lets the page fetch nothing but its own files.
    assetsInlineLimit: 0,
    modulePreload: false,
    // Earlier targets would rewrite light-dark(), and the theme button with it.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    chunkSizeWarningLimit: 2000,
  },
});
