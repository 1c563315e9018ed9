/** False if the browser refuses. Unlike `navigator.clipboard`, this works over plain HTTP and inside chat apps' browsers. */
export function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  const pressed = document.activeElement;
  field?.select();
  const isCopied = document.execCommand('copy');
  // Selecting took the focus, and a screen reader would read the whole field out.
  if (isCopied && pressed instanceof HTMLButtonElement) pressed.focus({ preventScroll: true });
  return isCopied;
}
