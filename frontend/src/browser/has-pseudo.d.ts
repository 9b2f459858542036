declare module "css-has-pseudo/browser" {
  export default function start(page: Document, options: { observedAttributes: string[] }): void;
}
