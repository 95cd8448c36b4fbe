import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../config/site",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
  server: {
    // Keeping the Host header lets Django's CSRF check see one origin.
    proxy: { "/api": { target: "http://127.0.0.1:8000", changeOrigin: false } },
  },
});
