import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./ui/theme.css";
import "./ui/base.css";
import "./shell/wording.ts";
import { render } from "preact";
import { App } from "./shell/app.tsx";

render(<App />, document.getElementById("app") as HTMLElement);
