declare module 'terminal-kit/lib/termconfig/xterm-256color.js' {
  interface Escape {
    readonly on: string;
    readonly off: string;
    optimized(x: number, y: number): string;
  }
  const config: { readonly esc: Readonly<Record<string, Escape>> };
  export default config;
}
