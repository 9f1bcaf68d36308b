/** Never cuts a character in half. The API server would store another in its place, and the status would never settle. */
export const clip = (text: string, length: number) =>
  text.slice(0, length).toWellFormed();
