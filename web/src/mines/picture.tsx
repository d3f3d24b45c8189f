// The screenshot that a board came from, to compare the board with.

import { useEffect, useRef } from "preact/hooks";
import type { Opened } from "../engine/calls";
import { board } from "../state/forms";
import { Button } from "../ui/buttons";
import { LABELS } from "../ui/controls";
import { More, TextField } from "../ui/fields";
import { crop, opening, picture, readAgain } from "./arrivals";

export function Picture() {
  const { file, opened } = picture.value ?? {};
  // Edits keep the notes, and undo may have gone back to another board.
  const isOfThisBoard = opened
    ? JSON.stringify(opened.board.origin?.notes) === JSON.stringify(board.value.origin?.notes)
    : opening.failure.value;
  if (!file || !isOfThisBoard) return null;
  const field = { name: "crop", value: crop.value, set: (part: string) => (crop.value = part) };
  return (
    <More label="Your screenshot">
      {opened?.region && <Part file={file} region={opened.region} />}
      <div class="row">
        <TextField label={LABELS.crop} field={field} placeholder="x, y, width, height" />
        <Button label="Read again" onClick={() => readAgain(file)} />
      </div>
    </More>
  );
}

function Part({ file, region }: { file: File; region: NonNullable<Opened["region"]> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    createImageBitmap(file, ...region).then(
      (bitmap) => canvas.current?.getContext("2d")?.drawImage(bitmap, 0, 0),
      // The engine reads some files that a browser does not.
      () => canvas.current?.setAttribute("hidden", ""),
    );
  }, [file, region]);
  const [, , width, height] = region;
  return <canvas ref={canvas} {...{ width, height }} role="img" aria-label="What was read" />;
}
