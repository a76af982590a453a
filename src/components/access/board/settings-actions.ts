import type { Action } from '../../../access/board/action';
import type { Board } from '../../../access/board/board';
import { translate } from '../../../access/board/strings';
import type { SettingsMenu } from '../../../settings/settings-menu';
import { ICONS } from '../../../ui/icons';
import type { Row } from '../../../ui/menu';

/** Every row of the settings. One with options leads to them, and one with rows of its own to those. */
export function settingsGroup(menu: SettingsMenu, board: Board): Action {
  /** A row answers to its menu, which is shut, so for the length of the call the board listens in. */
  function choose(row: Row, index: number): void {
    const { reply, close } = menu;
    menu.reply = (text) => {
      reply.call(menu, text);
      board.answer(text);
    };
    menu.close = () => {
      close.call(menu);
      board.home();
    };
    try {
      row.choose(index);
    } finally {
      menu.reply = reply;
      menu.close = close;
    }
  }

  function actionFor(row: Row): Action {
    const { label, options, index, note } = row;
    const shown = { label, detail: options[index] ?? row.value, note };
    if (row.rows) return { ...shown, actions: () => row.rows?.().map(actionFor) ?? [] };
    if (!options.length) return { ...shown, after: 'stay', act: () => choose(row, 0) };
    const optionFor = (name: string, option: number): Action => ({
      label: name,
      isChosen: option === index,
      after: 'back',
      act: () => choose(row, option),
    });
    return { ...shown, actions: () => options.map(optionFor) };
  }

  return { label: translate('boardSettings'), icon: ICONS.settings, actions: () => menu.readRows().map(actionFor) };
}
