import { render } from "preact";
import "../styles/base.css";
import "../styles/parts.css";
import "../styles/listing.css";
import "../styles/inbox.css";
import { App } from "./App";
import { watchAsks } from "./list/asks";

void watchAsks();
render(<App />, document.getElementById("app") as HTMLElement);
