import { render } from "preact";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/views.css";
import { open } from "./state/log";
import { hostedLog } from "./state/route";
import { App } from "./views/App";

const path = hostedLog();
if (path) void open(path);
render(<App />, document.getElementById("app") as HTMLElement);
