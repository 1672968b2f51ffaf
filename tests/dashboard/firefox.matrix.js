// The page's tests, in Firefox. Those of a million records read the heap through Chromium's own protocol.

process.env.DASHBOARD_BROWSER = "firefox";
for (const name of ["access", "calls", "explaining", "loading", "place", "proof", "safety", "server", "views"])
  await import(`./${name}.test.js`);
