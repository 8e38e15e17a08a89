// The bundler gathers the style sheets that the page imports.
declare module "*.css";
