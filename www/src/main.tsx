import { render } from "preact";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/listing.css";
import "./styles/proof.css";
import "./styles/views.css";
import { followAddress } from "./state/log";
import { App } from "./views/App";

document.querySelector(".until-started")?.remove();
followAddress();
render(<App />, document.getElementById("app") as HTMLElement);
