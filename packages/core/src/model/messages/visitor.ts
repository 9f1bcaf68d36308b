/**
 * Who met the doorman. For HTTP it has the user agent, and the path without its query.
 * @public
 */
export interface Visitor {
  address: string;
  /** The client, as the proxy at `address` gave it. */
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
