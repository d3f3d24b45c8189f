import { effect } from "@preact/signals";
import { options, render } from "preact";
import { useRef } from "preact/hooks";
import { calm } from "./engine/job";
import { MinesView } from "./mines/view";
import { forms, settings } from "./state/forms";
import { followLinks } from "./state/links";
import { IconButton } from "./ui/buttons";
import { Icon } from "./ui/icons";
import { Notices } from "./ui/notices";
import { isTextField } from "./ui/receiver";
import { PuzzleView } from "./words/puzzle";
import { WorksheetView } from "./words/worksheet";

const VIEWS = [
  { name: "board", label: "Minesweeper", View: MinesView },
  { name: "puzzle", label: "Word search", View: PuzzleView },
  { name: "worksheet", label: "Worksheet", View: WorksheetView },
] as const;

function App() {
  const shown = VIEWS.find(({ name }) => name === settings.value.view) ?? VIEWS[0];
  // Minesweeper comes back as it was left, with the board or with the game.
  const minesForm = useRef("board");
  if (shown === VIEWS[0]) minesForm.current = settings.value.view;
  const show = (name: string) =>
    settings.update({ view: name === "board" ? minesForm.current : name });
  return (
    <>
      <header>
        <h1>
          <Icon name="logo" />
          gridsleuth
        </h1>
        <nav aria-label="Tools">
          {VIEWS.map((view) => (
            <button
              key={view.name}
              type="button"
              aria-current={view === shown ? "page" : undefined}
              onClick={() => show(view.name)}
            >
              {view.label}
            </button>
          ))}
        </nav>
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </header>
      <shown.View />
      <footer>Everything happens on this device. Nothing that you type or open leaves it.</footer>
      <Notices />
    </>
  );
}

/** Switching back hands the choice to the system again. */
function switchTheme(): void {
  const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  settings.update({ theme: settings.value.theme === other ? "" : other });
}

/** A text field has its own undo. */
function undoByKeys(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || isTextField(event.target)) return;
  const draft = forms.find(({ name }) => name === settings.value.view);
  const key = event.key.toLowerCase();
  if (key === "z" && !event.shiftKey) draft?.undo();
  else if (key === "z" || key === "y") draft?.redo();
  else return;
  event.preventDefault();
}

// Most answers take a few milliseconds. Waiting that long turns three redraws of an edit into one.
options.debounceRendering = (redraw) => calm(6).then(redraw);

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
addEventListener("keydown", undoByKeys);
followLinks();
render(<App />, document.getElementById("app") ?? document.body);
