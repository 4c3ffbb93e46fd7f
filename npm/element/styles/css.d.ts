/** The build turns a style sheet into its text, rewritten for the browsers that we support. */
declare module "*.css" {
  const text: string;
  export default text;
}
