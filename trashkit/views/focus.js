// Keeps the keyboard's place when a move removes the button that had it.

/**
 * Call before drawing, and call the result afterwards. A board without the focus never takes it.
 * @param {HTMLElement} root
 */
export function rememberFocus(root) {
  const focused = document.activeElement;
  if (!focused || !root.contains(focused)) return () => {};
  const ownConsole = focused.closest(".tk-console");
  const wantedBefore = root.querySelector("[data-wants-focus]");
  return () => {
    const wanted = root.querySelector("[data-wants-focus]");
    const arrived = wanted !== wantedBefore && wanted;
    if (!arrived && root.contains(focused) && !focused.closest("[inert]")) return;
    const first = "[data-first]:not([inert] *)";
    const nearby = ownConsole?.isConnected && ownConsole.querySelector(first);
    const next = arrived || nearby || root.querySelector(first);
    (next instanceof HTMLElement ? next : root).focus({ preventScroll: true });
  };
}
