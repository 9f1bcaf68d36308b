/**
 * The caller whose request the doorman received. For HTTP it has the user agent, and the path without its query.
 * @public
 */
export interface Visitor {
  address: string;
  /** The address of the client, as reported by the proxy at `address`. */
  forwardedFor?: string;
  agent?: string;
  path?: string;
}

export function describeVisitor({
  address,
  forwardedFor,
  agent,
  path,
}: Visitor): string {
  const from = forwardedFor
    ? `${forwardedFor} through the proxy ${address}`
    : address;
  return `It came from ${from}${path ? `, for ${path}` : ''}${agent ? `, with the user agent ${JSON.stringify(agent)}` : ''}.`;
}
