// Where a board comes from: its text, a file, or the generator.

import type { Field } from "../state/draft";
import { blankSize, board, game, settings } from "../state/forms";
import { MainBox } from "../ui/box";
import { Button, FileButton } from "../ui/buttons";
import { LABELS } from "../ui/controls";
import { Choice, More, NumberField, Several, TextField, Tick } from "../ui/fields";
import { FormTrouble, Trouble } from "../ui/trouble";
import { startFromFirstClick, startNewGame } from "./actions";
import {
  blanking,
  editText,
  openFile,
  opening,
  showBoard,
  showExample,
  startBlank,
} from "./arrivals";
import { SizeFields } from "./game";
import { Picture } from "./picture";
import { analysis, draft, isPlaying } from "./state";

const orAutomatic = (names: string[]) => ({
  "": "Automatic",
  ...Object.fromEntries(names.map((name) => [name, name])),
});

export function Source() {
  return (
    <section class="card source stack" aria-label="Input">
      <MainBox
        label="Board"
        name="text"
        class="grid-text"
        rows={6}
        placeholder={"Text, a game ID or a link:\n\n..1?\n..11"}
        value={draft.value.value.text}
        readOnly={isPlaying.value}
        onEdit={editText}
      />
      <Trouble job={opening} />
      {opening.failure.value && <p class="note">The board is still the one from before.</p>}
      <FormTrouble job={analysis} />
      <div class="row">
        <FileButton label="File or screenshot" multiple onFile={openFile} />
        <Button class="primary once" icon="play" label="New no-guess game" onClick={startNewGame} />
      </div>
      {isPlaying.value ? (
        <div class="row">
          <Button icon="back" label="Back to my board" onClick={showBoard} />
          <Button class="once" label="Restart" onClick={startFromFirstClick} />
        </div>
      ) : (
        <BoardSettings />
      )}
    </section>
  );
}

/** The sides that a screenshot was found to lack are ticked too, so that they can be put right. */
function croppedSides(): Field<string> {
  const { cropped, origin } = board.value;
  return {
    name: "cropped",
    value: [cropped, origin?.cropped].filter(Boolean).join(","),
    set: (cropped) => board.update({ cropped, origin: origin && { ...origin, cropped: "" } }),
  };
}

function BoardSettings() {
  const { format, symbols, rules, wrap, trust_flags, start } = board.value;
  const cropped = croppedSides();
  const total = analysis.result.value?.total;
  return (
    <>
      <div class="inline">
        <NumberField
          label={LABELS.mines}
          field={board.field("mines")}
          placeholder={board.value.mines || total == null ? "unknown" : String(total)}
        />
      </div>
      <div class="tabs">
        <Picture />
        <More
          label="Reading options"
          inUse={[format, symbols, rules, wrap, cropped.value, trust_flags, start]}
        >
          <div class="row">
            <Choice
              label={LABELS.rules}
              field={board.field("rules")}
              choices={orAutomatic(BLANKS.rules)}
            />
            <Choice
              label={LABELS.format}
              field={board.field("format")}
              choices={orAutomatic(BLANKS.notations)}
            />
            <TextField label={LABELS.start} field={board.field("start")} placeholder="r4c4" />
          </div>
          <TextField
            label={LABELS.symbols}
            field={board.field("symbols")}
            placeholder="hidden=#,mine=M,zero=/"
          />
          <div class="row">
            <Tick label={LABELS.trust_flags} field={board.field("trust_flags")} />
            <Tick label={LABELS.wrap} field={board.field("wrap")} />
          </div>
          <Several
            label={LABELS.cropped}
            field={cropped}
            choices={{ top: "Top", bottom: "Bottom", left: "Left", right: "Right" }}
          />
        </More>
        <More label="Other boards">
          <SizeFields draft={blankSize} />
          <Trouble job={blanking} />
          <div class="row">
            <Button label="Blank board" onClick={startBlank} />
            <Button label="Example" onClick={showExample} />
            {game.value.game && (
              <Button label="Last game" onClick={() => settings.update({ view: "game" })} />
            )}
          </div>
        </More>
      </div>
    </>
  );
}
