/** The code of `engine/worker.ts`, which `build.js` puts in. */
declare const WORKER: string;

declare module "*.txt" {
  const text: string;
  export default text;
}
