// The build hands the compiled library in as base 64.
declare module "hand24.wasm" {
  const base64: string;
  export default base64;
}
