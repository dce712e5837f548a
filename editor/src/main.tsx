import { render } from "preact";
import { start } from "./actions/start";
import { keepShapeCurrent } from "./state/shape";
import { keepWorkStored } from "./state/storage";
import { keepSuggestionsCurrent } from "./state/suggestions";
import { keepVariationsCurrent } from "./state/variations";
import { App } from "./ui/App";
import { onKeyDown } from "./ui/commands";

render(<App />, document.body);
addEventListener("keydown", onKeyDown);
keepShapeCurrent();
keepSuggestionsCurrent();
keepVariationsCurrent();
keepWorkStored();
start();
