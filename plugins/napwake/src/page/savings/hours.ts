export const formatHours = (hours: number) =>
  hours.toLocaleString(undefined, {
    maximumFractionDigits: hours < 10 ? 1 : 0,
  });
