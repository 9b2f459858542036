import * as Blockly from "blockly/core";
import { mendName, namesIn } from "./names";
import { renameVariable } from "./renaming";
import { homeOf, vocabularyOf } from "./shapes";
import { readAll } from "./states";

const RENAME = "#rename";

/**
 * A menu of the variables that there are when it opens. Blockly's own variables ignore case and
 * have no scopes, so they cannot stand for Python's.
 */
export class VariableField extends Blockly.FieldDropdown {
  constructor() {
    super([["?", "?"]]);
  }

  override getOptions(): Blockly.MenuOption[] {
    const workspace = this.sourceBlock_?.workspace;
    const made = workspace
      ? namesIn(readAll(homeOf(workspace)), "new-variable", vocabularyOf(workspace))
      : [];
    const names = new Set([...made, this.getValue() ?? "?"]);
    return [
      ...[...names].map((name): [string, string] => [name, name]),
      [Blockly.Msg.RENAME_VARIABLE ?? "", RENAME],
    ];
  }

  protected override onItemSelected_(menu: Blockly.Menu, item: Blockly.MenuItem): void {
    const [block, name] = [this.getSourceBlock(), this.getText()];
    if (item.getValue() !== RENAME) super.onItemSelected_(menu, item);
    else {
      const question = Blockly.Msg.RENAME_VARIABLE_TITLE?.replace("%1", name) ?? "";
      Blockly.dialog.prompt(question, name, (answer) => {
        const mended = mendName(answer ?? "");
        if (mended && block?.isEditable()) renameVariable(block, name, mended);
      });
    }
  }

  protected override doClassValidation_(value?: string): string | null {
    return value ?? null;
  }

  // Blockly's own versions of these three look through the options, which means reading every block.
  protected override doValueUpdate_(value: string): void {
    this.value_ = value;
    this.isDirty_ = true;
    if (this.fieldGroup_) this.recomputeAriaContext();
  }

  protected override getText_(): string | null {
    return this.getValue();
  }

  override getAriaValue(): string {
    return this.getText();
  }
}
