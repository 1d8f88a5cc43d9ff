/** Whether a host, or the host of an address, is the machine that the command runs on. */
export function isLoopback(address: string): boolean {
  const loopback = /^(?:localhost|[\w.-]+\.localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/i;
  return /^:(?:\d|:1$|\/)/.test(address) || loopback.test(hostOf(address));
}

/** An address need not have a scheme. HTTPie's `:3000` has no host either. */
export function hostOf(url: string): string {
  return /^(?:[a-z]+:\/\/)?(?:[^/?#]*@)?(\[[^\]]*\]|[^/:?#]*)/i.exec(url)?.[1] ?? "";
}
