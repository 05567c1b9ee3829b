// A file that is lost on the way would leave the page blank or shapeless, so it is loaded again.
// This is a plain script with no imports, so it is listening before any other file can fail.

addEventListener(
  "error",
  ({ target }) => {
    const isNeeded = target instanceof Element && target.matches("script, [rel=stylesheet]");
    // Chance keeps a whole class from trying again in the same instant.
    if (isNeeded) setTimeout(() => location.reload(), 1000 + Math.random() * 2000);
  },
  { capture: true },
);
