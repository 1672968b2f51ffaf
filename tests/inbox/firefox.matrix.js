// The page's tests, in Firefox.

process.env.DASHBOARD_BROWSER = "firefox";
for (const name of ["clicks", "command", "finding", "page", "showing"]) await import(`./${name}.test.js`);
