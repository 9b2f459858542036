import { useState } from "preact/hooks";
import { saveFile } from "../../api/files";
import { Button } from "../../design/controls";
import { t } from "../../i18n";
import { NumberField } from "../../numbers/NumberField";
import type { Linkage } from "../../rigs/walker/linkage";
import { fileStem } from "./file";
import { holeGaps, partsOf, scaleToFit } from "./parts";
import { layOut } from "./sheet";

const SPLIT_PIN_MM = 3;
const CARD_BETWEEN_HOLES_MM = 3;

export function CutOut({ linkage, works }: { linkage: Linkage; works: boolean }) {
  const [usual] = useState(() => scaleToFit(linkage, SPLIT_PIN_MM));
  const [scale, setScale] = useState(usual);
  const [holeSize, setHoleSize] = useState(SPLIT_PIN_MM);
  const parts = partsOf(linkage, scale);
  const { svg, width, height, fitsOnePage } = layOut(parts, holeSize);
  const isCramped = Math.min(...holeGaps(parts)) < holeSize + CARD_BETWEEN_HOLES_MM;
  const warnings = [
    !works && t("This leg does not work yet, so one made of card will not work either."),
    !fitsOnePage &&
      t("That is more than one A4 or Letter page. Use larger paper or a smaller scale."),
    isCramped && t("Some holes are too close together to punch. Use a larger scale."),
  ];
  return (
    <div class="ll-cut">
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={t("The sheet of parts")} />
      <div class="stack">
        <NumberField
          label={t("Millimetres for each unit")}
          value={scale}
          range={{ min: usual / 10, max: usual * 10 }}
          step={usual / 10}
          onChange={setScale}
        />
        <NumberField
          label={t("Hole size in millimetres")}
          value={holeSize}
          range={{ min: 1, max: 8 }}
          step={0.5}
          onChange={setHoleSize}
        />
        <p>
          {t("The sheet is {width} × {height} mm. Print it at 100%, then measure its ruler.", {
            width,
            height,
          })}
        </p>
        {warnings.map(
          (warning) =>
            warning && (
              <p key={warning} class="notice warning">
                {warning}
              </p>
            ),
        )}
        <Button
          look="primary"
          onClick={() => saveFile(`${fileStem(linkage)}.svg`, svg, "image/svg+xml")}
        >
          {t("Download SVG")}
        </Button>
      </div>
    </div>
  );
}
